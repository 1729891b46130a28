import { useLayoutEffect, useState } from "preact/hooks";
import { AnswerForm } from "../../base/answer-form";
import { Prompt, type Closable } from "../../base/dialog";
import { filledIn } from "../../base/fields";
import { t } from "../../base/phrases";
import { owner, type Identity } from "../../model/identity";
import { rename } from "../../model/players";

export function RenameDialog({ onClose }: Closable) {
  return (
    <Prompt
      title={t("Your name")}
      text={t("Other players see it, and so do your other devices.")}
      label={t("Name")}
      action={t("Save")}
      initial={owner.name}
      onAnswer={rename}
      onClose={onClose}
    />
  );
}

/** `onRename` throws if the name is refused. */
type NameQuestionProps = { identity: Identity; onRename: (name: string) => Promise<unknown> };

/** Asks someone who has a made-up name for their own. Nobody is asked a second time. */
export function NameQuestion({ identity, onRename }: NameQuestionProps) {
  const [isAsking, setAsking] = useState(identity.isUnasked);
  useLayoutEffect(() => void (isAsking && identity.update({ unasked: undefined })), []);
  if (!isAsking) return null;
  const save = (name: string) => onRename(filledIn(name)).then(() => setAsking(false));
  const question = t("What shall we call you?");
  return (
    <div class="name-question stack">
      <p>{question}</p>
      <AnswerForm
        label={question}
        placeholder={identity.name}
        dir="auto"
        literal
        action={t("Save")}
        onSubmit={save}
      />
    </div>
  );
}
