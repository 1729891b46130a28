import { AnswerForm } from "../base/answer-form";
import { Panel } from "../base/blocks";
import { ActButton, perform } from "./actions";

async function send(subject: string, clear: () => void) {
  if (!subject) throw new Error("Type the notice first.");
  if (await perform({ action: "notice", subject })) clear();
}

export function NoticePanel({ notice }: { notice: string | null }) {
  return (
    <Panel title="Notice to everyone">
      <p class="muted">Up to 300 characters. It shows on every page, for an hour.</p>
      <AnswerForm
        label="Notice"
        placeholder="Your message"
        action="Send"
        class="primary"
        onSubmit={send}
      />
      <div class="standing">
        <p class={notice ? "showing" : "muted"} dir="auto">
          {notice ?? "No notice is showing."}
        </p>
        {notice && <ActButton action="end-notice" />}
      </div>
    </Panel>
  );
}
