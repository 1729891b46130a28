import { Panel } from "../base/blocks";
import { Button } from "../base/buttons";
import { Failure, LineForm } from "../base/fields";
import { useAttempt } from "../base/hooks";
import { ActButton, perform } from "./actions";

export function NoticePanel({ notice }: { notice: string | null }) {
  const { attempt, failure } = useAttempt();
  const send = (subject: string, clear: () => void) =>
    attempt(async () => {
      if (!subject) throw new Error("Type the notice first.");
      if (await perform({ action: "notice", subject })) clear();
    });
  return (
    <Panel title="Notice to everyone">
      <p class="muted">Up to 300 characters. It shows on every page, for an hour.</p>
      <LineForm label="Notice" placeholder="Your message" onSubmit={send}>
        <Button type="submit" class="primary">
          Send
        </Button>
      </LineForm>
      <Failure>{failure}</Failure>
      <div class="standing">
        <p class={notice ? "showing" : "muted"} dir="auto">
          {notice ?? "No notice is showing."}
        </p>
        {notice && <ActButton action="end-notice" />}
      </div>
    </Panel>
  );
}
