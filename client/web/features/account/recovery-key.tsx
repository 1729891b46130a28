import { useState } from "preact/hooks";
import { ConfirmButton } from "../../base/action-buttons";
import { CopyButton } from "../../base/copy";
import { Dialog } from "../../base/dialog";
import { t } from "../../base/phrases";
import { request } from "../../model/api";

/** The way back for someone who has lost every device. */
export function RecoveryKey({ exists, onMade }: { exists: boolean; onMade: () => void }) {
  const [key, setKey] = useState<string | null>(null);
  const make = async () => {
    setKey((await request("POST /v1/me/recovery")).link);
    onMade();
  };
  return (
    <>
      <h3>{t("Recovery key")}</h3>
      <p class="muted">{t("If you lose every device, a recovery key gets your games back.")}</p>
      <div class="row">
        <ConfirmButton
          label={exists ? t("Make a new recovery key") : t("Make a recovery key")}
          text={exists && t("Your old recovery key will stop working.")}
          action={t("Continue")}
          onAct={make}
        />
      </div>
      {key && (
        <Dialog title={t("Recovery key")} onClose={() => setKey(null)}>
          <div class="link-code stack">
            <p>{t("Write it down, and keep it secret. You will not see it again.")}</p>
            <code translate={false}>{key}</code>
            <CopyButton label={t("Copy")} text={key} />
            <p class="muted">
              {t("To use it, open this page on any device and choose “I have a code”.")}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
