import { useState } from "preact/hooks";
import { ConfirmButton } from "../../base/action-buttons";
import { Panel } from "../../base/blocks";
import { CopyLine } from "../../base/copy";
import { Dialog, DialogButton, type Closable } from "../../base/dialog";
import { Failure, Field, Switch } from "../../base/fields";
import { useAttempt } from "../../base/hooks";
import { t } from "../../base/phrases";
import { Link } from "../../base/router";
import { BASE } from "../../base/site-path";
import { request } from "../../model/api";
import { owner } from "../../model/identity";
import { deleteIdentity } from "../../model/players";
import type { MeAnswer } from "../../protocol/types";

/** Who sees a person's profile, their secret key, and deleting them. */
export function Privacy({ me }: { me: MeAnswer }) {
  const [isPublic, setPublic] = useState(me.public === true);
  const { attempt, failure } = useAttempt();
  const publish = async (wanted: boolean) => {
    const saved = await request("PUT /v1/me", { json: { public: wanted } });
    setPublic(saved.public === true);
  };
  const about = (
    <>
      {t("Your name on a list leads to your ratings, and your games in public rooms.")}{" "}
      {isPublic && <Link href={`/u/${me.player}`}>{t("See it")}</Link>}
    </>
  );
  return (
    <Panel title={t("Privacy")}>
      <Field label={t("Public profile")} about={about}>
        <Switch value={isPublic} onChange={(wanted) => attempt(() => publish(wanted))} />
      </Field>
      <div class="row">
        <DialogButton label={t("Show my key")}>
          {(close) => <KeyDialog onClose={close} />}
        </DialogButton>
        <ConfirmButton
          class="danger"
          label={t("Delete my player")}
          text={t("Your name, scores, ratings and list of games go for good, on all your devices.")}
          action={t("Delete for good")}
          onAct={deleteIdentity}
        />
      </div>
      <Failure>{failure}</Failure>
    </Panel>
  );
}

function KeyDialog({ onClose }: Closable) {
  const key = owner.token ?? "";
  return (
    <Dialog title={t("Your key")} onClose={onClose}>
      <p>{t("Keep it secret. Whoever has it can play as you, until you sign this device out.")}</p>
      <CopyLine label={t("secret|Key")} text={key} />
      <p>{t("For the console client:")}</p>
      <CopyLine label={t("Command")} text={`tercet ${location.origin}${BASE} --key ${key}`} />
    </Dialog>
  );
}
