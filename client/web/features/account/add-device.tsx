import { useState } from "preact/hooks";
import { Address } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { useInterval, useTimeout } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { useAnswer } from "../../model/api";
import { QrCode } from "../qr-code/qr-code";
import { useSharedAddress } from "../../model/invitation";

const CODE_LASTS_MS = 600_000;
const LOOK_MS = 3000;

/** `devices` is how many there are, and `onLook` counts them again. */
type AddDeviceProps = Closable & { devices: number; onLook: () => void };

export function AddDevice({ devices, onLook, onClose }: AddDeviceProps) {
  const [before] = useState(devices);
  const isAdded = devices > before;
  useInterval(isAdded ? null : LOOK_MS, onLook);
  return (
    <Dialog title={t("Add a device")} onClose={onClose}>
      {!isAdded && <LinkCode />}
      <p role="status">{isAdded && t("Done! You can play as yourself on both devices.")}</p>
    </Dialog>
  );
}

function LinkCode() {
  const { base, reachable } = useSharedAddress();
  const { value, error, reload } = useAnswer("POST /v1/me/link");
  const [expired, setExpired] = useState<string>();
  const code = value?.link === expired ? undefined : value?.link;
  useTimeout(code ? CODE_LASTS_MS : null, () => setExpired(code));
  if (!code) {
    return (
      <>
        {expired && <p>{t("That code has run out.")}</p>}
        <Failure>{error?.message}</Failure>
        {(expired || error) && (
          <Button class="primary" onClick={reload}>
            {t("Make a new code")}
          </Button>
        )}
      </>
    );
  }
  return (
    <div class="link-code stack">
      <p>{t("Scan this with your other device.")}</p>
      {!reachable && <p class="error">{t("This link works only on this computer.")}</p>}
      <QrCode link={`${base}/me#link=${code}`} label={t("QR code")} />
      <p>
        {rich("Or open {address} there, choose “I have a code”, and type:", {
          address: <Address of={`${base}/me`} />,
        })}
      </p>
      <code translate={false}>{code}</code>
      <p class="muted">{t("It works once, for ten minutes. Whoever uses it can play as you.")}</p>
    </div>
  );
}
