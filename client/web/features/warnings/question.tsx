// The one question that a room has open, whichever button or key brought it up.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Confirm, Prompt } from "../../base/dialog";
import { t } from "../../base/phrases";
import { useHeard } from "../../model/listeners";
import type { Room } from "../../model/room";

/** A question is withdrawn when what it is about ends. */
type About = "game" | "round" | "room";

const question = signal<{ dialog: VNode; about: About } | null>(null);
const withdraw = () => void (question.value = null);

/** Asks before it acts. It acts at once if there is no `cost` to warn of. */
export function warn(about: About, title: string, cost: string, action: string, act: () => void) {
  if (!cost) return act();
  const dialog = (
    <Confirm title={title} text={cost} action={action} onConfirm={act} onClose={withdraw} />
  );
  question.value = { dialog, about };
}

export function askRealName(onAnswer: (name: string) => unknown) {
  const dialog = (
    <Prompt
      title={t("What is your name?")}
      text={t("The host asks for your real name. It is used only in this room.")}
      label={t("Name")}
      action={t("Take a seat")}
      onAnswer={onAnswer}
      onClose={withdraw}
    />
  );
  question.value = { dialog, about: "room" };
}

export function RoomQuestion({ room }: { room: Room }) {
  const { dialog = null, about } = question.value ?? {};
  const isOver = (about === "game" && !room.isRunning) || (about === "round" && !room.isRoundOn);
  useLayoutEffect(() => void (isOver && withdraw()), [isOver]);
  useLayoutEffect(() => withdraw, [room]);
  // One state may stand for a game's end and the next one's start.
  useHeard(room.onEvent, ({ kind }) => {
    if (about === "game" && (kind === "abandoned" || kind === "game_over")) withdraw();
  });
  return dialog;
}
