import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusOn } from "../../base/announce";
import { Button } from "../../base/buttons";
import type { Closable } from "../../base/dialog";
import { Failure, Form } from "../../base/fields";
import { sentences, t } from "../../base/phrases";
import type { ChatLine } from "../../model/chat-log";
import type { Person } from "../../model/mutes";
import type { Room } from "../../model/room";
import type { Reply } from "../../protocol/types";

/** The server keeps no more of a room's lines than this. */
const REPORTABLE = 50;

type ReportProps = Closable & { room: Room; person: Person; line?: ChatLine };

export function ReportForm({ room, person: { id, name }, line: pressed, onClose }: ReportProps) {
  const [recent] = useState(room.chat.lines.slice(-REPORTABLE));
  const lines = recent.filter(({ player }) => player === id).reverse();
  const [chosen, setChosen] = useState(lines.find((line) => line === pressed));
  const [reply, setReply] = useState<Reply>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>(":checked")?.focus(), []);

  if (reply?.ok) {
    return (
      <>
        <p ref={focusOn}>{t("Reported. Thank you.")}</p>
        <div class="row">
          <Button onClick={onClose}>{t("Done")}</Button>
        </div>
      </>
    );
  }
  const submit = async () =>
    setReply(await room.ask({ type: "report", player: id, line: chosen?.line }));
  return (
    <Form ref={form} class="stack" onSubmit={submit}>
      <h3>{t("What do you want to report?")}</h3>
      <div class="report-choices" role="radiogroup" aria-label={t("What do you want to report?")}>
        {[undefined, ...lines].map((line, at) => (
          <label key={at} class="line">
            <input
              type="radio"
              name="about"
              checked={line === chosen}
              onChange={() => setChosen(line)}
            />
            {line ? <bdi>{line.text}</bdi> : <span>{t("The name “{name}”", { name })}</span>}
          </label>
        ))}
      </div>
      <p class="muted">
        {t(
          "Whoever runs this server will see your name, theirs, and up to 10 lines of this room’s chat. The person you report is not told.",
        )}
      </p>
      <Failure>
        {reply && sentences(reply.code && t("Your report was not sent."), reply.message)}
      </Failure>
      <div class="row">
        <Button type="submit" class="primary">
          {t("Send report")}
        </Button>
        <Button onClick={onClose}>{t("Cancel")}</Button>
      </div>
    </Form>
  );
}
