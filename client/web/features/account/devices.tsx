import { useState } from "preact/hooks";
import { ConfirmButton } from "../../base/action-buttons";
import { Name, Panel } from "../../base/blocks";
import { DialogButton } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { date } from "../../base/format";
import { t } from "../../base/phrases";
import { request, useAnswer } from "../../model/api";
import { signOut } from "../../model/players";
import type { MeAnswer } from "../../protocol/types";
import { AddDevice } from "./add-device";
import { RecoveryKey } from "./recovery-key";

const CAN_RETURN = t("Your games are kept. That device needs a code to play as you again.");
const NO_WAY_BACK = t(
  "This is your only device, and you have no recovery key. You will never get your games back.",
);

/** The devices that play as this person, and the ways to add one. */
export function Devices({ me }: { me: MeAnswer }) {
  const { value, error, reload } = useAnswer("GET /v1/me/devices");
  const [hasRecovery, setHasRecovery] = useState(me.recovery === true);
  const devices =
    value?.items.map((it) => ({ ...it, name: it.label || t("Unknown device") })) ?? [];
  const end = (device: string) =>
    request("DELETE /v1/me/devices/{device}", { params: { device } }).finally(reload);
  const hasWayBack = devices.length > 1 || hasRecovery || me.pupil;
  return (
    <Panel title={t("Your devices")}>
      <ul class="devices">
        {devices.map(({ device, name, current, seen_at }) => (
          <li key={device}>
            <span class="who">
              <Name>{name}</Name>
              <span class="muted">
                {current ? t("This device") : t("Last used on {date}", { date: date(seen_at) })}
              </span>
            </span>
            <ConfirmButton
              class="quiet"
              label={t("Sign out")}
              aria-label={t("Sign out {device}", { device: name })}
              title={t("Sign out {device}", { device: name })}
              text={hasWayBack ? CAN_RETURN : NO_WAY_BACK}
              onAct={current ? signOut : () => end(device)}
            />
          </li>
        ))}
      </ul>
      <Failure>{error?.message}</Failure>
      <div class="row">
        <DialogButton class="primary" disabled={!value} label={t("Add a device")}>
          {(close) => <AddDevice devices={devices.length} onLook={reload} onClose={close} />}
        </DialogButton>
      </div>
      {!me.pupil && <RecoveryKey exists={hasRecovery} onMade={() => setHasRecovery(true)} />}
    </Panel>
  );
}
