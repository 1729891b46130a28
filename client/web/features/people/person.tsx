// What one can do about a person: mute or report them, or as the host remove them or hand over.

import { useState } from "preact/hooks";
import { Button, IconButton } from "../../base/buttons";
import { Dialog, Prompt, type Closable } from "../../base/dialog";
import { Failure, Field, Switch } from "../../base/fields";
import { useToggle } from "../../base/hooks";
import { t } from "../../base/phrases";
import { useAsk } from "../../model/ask";
import type { ChatLine } from "../../model/chat-log";
import { isMutedByMe, muteForMe, type Person } from "../../model/mutes";
import type { Room } from "../../model/room";
import { handOver, removePerson } from "../warnings/warnings";
import { ReportForm } from "./report";

type PersonProps = { room: Room; person: Person & { bot?: string } };

/** With `onOptions`, the caller shows the dialog about another person. */
export function PersonButton({ room, person, onOptions }: PersonProps & { onOptions?(): void }) {
  const dialog = useToggle();
  const { id, name, bot } = person;
  if (bot) {
    const remove = () => removePerson(room, person);
    return (
      room.isHost && (
        <IconButton icon="close" label={t("Remove {name}", { name })} onClick={remove} />
      )
    );
  }
  const isMe = id === room.me;
  if (isMe && !room.mayRename) return null;
  const Options = isMe ? RenameDialog : PersonDialog;
  return (
    <>
      <IconButton
        icon={isMe ? "edit" : "more"}
        label={isMe ? t("Change your name") : t("Options for {name}", { name })}
        onClick={(!isMe && onOptions) || dialog.open}
      />
      {dialog.isOpen && <Options room={room} person={person} onClose={dialog.close} />}
    </>
  );
}

export function RenameDialog({ room, onClose }: Closable & { room: Room }) {
  return (
    <Prompt
      title={t("Your name")}
      label={t("Name")}
      action={t("Save")}
      initial={(room.settings.real_names ? room.person(room.me) : room.identity)?.name}
      onAnswer={(name) => room.rename(name)}
      onClose={onClose}
    />
  );
}

/** `line` is one of theirs that was pressed, which a report offers first. */
export function PersonDialog(props: PersonProps & Closable & { line?: ChatLine }) {
  const report = useToggle();
  return (
    <Dialog title={t("Options for {name}", { name: props.person.name })} onClose={props.onClose}>
      {report.isOpen ? <ReportForm {...props} /> : <Choices {...props} onReport={report.open} />}
    </Dialog>
  );
}

function Choices({
  room,
  person,
  onClose,
  onReport,
}: PersonProps & Closable & { onReport(): void }) {
  const { ask, failure } = useAsk(room);
  // News of a spectator comes up to a second after the reply, and must not flick the switch back.
  const [chosen, setChosen] = useState<boolean>();
  const muteForAll = async (muted: boolean) => {
    setChosen(muted);
    if (!(await ask({ type: "mute", player: person.id, muted }))) setChosen(undefined);
  };
  return (
    <>
      <Field
        label={t("Mute for me")}
        about={t("Hides their messages from you. They are not told.")}
      >
        <Switch
          value={isMutedByMe(room, person.id)}
          onChange={(it) => muteForMe(room, person, it)}
        />
      </Field>
      {room.isOwner && (
        <Field
          label={t("Mute for everyone")}
          about={t("They cannot chat or change their name here, and are told so.")}
        >
          <Switch value={chosen ?? room.person(person.id)?.muted ?? false} onChange={muteForAll} />
        </Field>
      )}
      <Failure>{failure}</Failure>
      <div class="row">
        <Button icon="flag" onClick={onReport}>
          {t("verb|Report")}
        </Button>
        {room.isOwner && (
          <>
            <Button onClick={() => (onClose(), handOver(room, person))}>{t("Make host")}</Button>
            <Button class="danger" onClick={() => (onClose(), removePerson(room, person))}>
              {t("Remove")}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
