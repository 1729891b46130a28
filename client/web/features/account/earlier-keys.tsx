import { Panel } from "../../base/blocks";
import { CopyLine } from "../../base/copy";
import { t } from "../../base/phrases";
import { owner } from "../../model/identity";

/** This browser's keys that the server does not know. One may work once a backup is restored. */
export function EarlierKeys({ isKnown }: { isKnown: boolean }) {
  const current = !isKnown && owner.token ? [owner.token] : [];
  const keys = [...new Set([...current, ...owner.formerKeys])];
  if (keys.length === 0) return null;
  return (
    <Panel title={t("Earlier keys")}>
      <p class="muted">
        {t(
          "The server does not know these. If it gets its old games back, choose “I have a code” and paste one.",
        )}
      </p>
      {keys.map((key, nth) => (
        <CopyLine key={key} label={t("Earlier key {number}", { number: nth + 1 })} text={key} />
      ))}
    </Panel>
  );
}
