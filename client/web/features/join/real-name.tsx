// The questions of a room with real names.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AnswerForm } from "../../base/answer-form";
import { Button } from "../../base/buttons";
import { DialogButton } from "../../base/dialog";
import { filledIn } from "../../base/fields";
import { t } from "../../base/phrases";
import { Stored } from "../../base/storage";
import { isSharedByTabs, owner, type Identity } from "../../model/identity";
import type { Room } from "../../model/room";
import { SwitchPlayer } from "../players/switch-player";
import { NoticePage, Page } from "../shell/page";

type AskProps = { refused?: string; why?: string; onAnswer: (name: string) => void };

/** `refused` is the last answer, if the server would not have it. */
export function AskRealName({ refused, why, onAnswer }: AskProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <Page title={t("Your name")}>
      <div class="notice stack">
        <h1>{t("What is your name?")}</h1>
        <p class="lead">{t("The host asks for your real name. It is used only in this room.")}</p>
        <AnswerForm
          ref={input}
          label={t("Your name")}
          initial={refused}
          dir="auto"
          enterKeyHint="go"
          literal
          fault={why}
          action={t("Join")}
          class="primary large"
          onSubmit={(name) => onAnswer(filledIn(name))}
        />
      </div>
    </Page>
  );
}

/** The token of the person who is known to be at this tab. */
const confirmedIn = (room: string) => new Stored<string>(`confirmed.${room}`, "sessionStorage");

/** On a shared device the next child must not become the last one, so each new tab asks. */
export function mustConfirm(room: string, identity: Identity) {
  return isSharedByTabs(identity) && confirmedIn(room).get() !== identity.token;
}

type ConfirmProps = { room: string; name: string; onConfirmed: () => void };

/** Comes before joining, so that nobody is shown as present on the strength of a shared device. */
export function ConfirmName({ room, name, onConfirmed }: ConfirmProps) {
  const confirm = () => {
    confirmedIn(room).set(owner.token ?? null);
    onConfirmed();
  };
  return (
    <NoticePage
      title={t("Are you {name}?", { name })}
      text={t("This device was last used here under that name.")}
    >
      <Button class="primary" onClick={confirm}>
        {t("Yes, that’s me")}
      </Button>
      <DialogButton label={t("No, I’m someone else")}>
        {(close) => <SwitchPlayer onClose={close} />}
      </DialogButton>
    </NoticePage>
  );
}

type RememberProps = {
  room: Room;
  /** Whether they have only just given their name. */
  isKnown: boolean;
  /** The room has a name for them that this device had not kept, and so has not asked about. */
  onDoubt: (name: string) => void;
  children: ComponentChildren;
};

/** Keeps a person's real name in a room for the next visit's question. */
export function RememberName({ room, isKnown, onDoubt, children }: RememberProps) {
  const { name, identity, token } = room;
  const myName = room.person(room.me)?.name;
  const hasRealName = room.settings.real_names && !room.isOwner;
  const [doubts] = useState(() => hasRealName && !isKnown && mustConfirm(name, identity));
  useLayoutEffect(() => {
    if (doubts) return onDoubt(myName ?? identity.name);
    if (!isSharedByTabs(identity) || identity.token !== token) return;
    confirmedIn(name).set(token ?? null);
    if (!hasRealName) identity.keepRealName(name, undefined);
    else if (myName) identity.keepRealName(name, myName);
  }, [hasRealName, myName]);
  return !doubts && children;
}
