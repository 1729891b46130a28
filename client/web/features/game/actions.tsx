// The buttons under the table, for what a player can do besides picking cards.

import { Button } from "../../base/buttons";
import type { IconName } from "../../base/icons";
import { t } from "../../base/phrases";
import { noRepeat, useGuard } from "../../base/press";
import { KeyCap, shortcutOf } from "../../cards/key-cap";
import { useCommands, type MovableCommand } from "../../cards/keys";
import type { Picks } from "../../model/picks";
import type { Room } from "../../model/room";
import { isTimedTry, newGame, pause, takeSeat } from "../warnings/warnings";
import { ExampleButton } from "./example";

type ActionProps = {
  label: string;
  run: () => unknown;
  command?: MovableCommand;
  /** All that is shown of it on a narrow screen. */
  icon?: IconName;
  class?: string;
  disabled?: boolean;
  /** One that only its key presses. */
  hidden?: boolean;
  /** Whether a second press straight after the first is meant. */
  repeats?: boolean;
  /** What a press is about: it is guarded when that changes. */
  about?: unknown;
};

export function Actions({ room, picks, onHint }: { room: Room; picks: Picks; onHint: () => void }) {
  const { state, seat, isHost, isRunning, hasSeries, variant } = room;
  const isPlaying = state.phase === "playing" && seat;
  const isPaused = state.phase === "paused";
  const offers: (ActionProps | false | undefined | 0)[] = [
    isPlaying &&
      state.rulebook?.call_ms && {
        label: t("Set!"),
        run: () => picks.call(),
        command: "call",
        class: "gold",
      },
    isPlaying &&
      state.least_match_size && {
        label: t("verb|Claim"),
        run: () => picks.claim(),
        class: "gold default",
        disabled: picks.missing > 0,
      },
    isPlaying &&
      state.can_no_set && {
        label: t("No {noun}", { noun: variant.noun }) + tally(room),
        run: () => room.move("no_set"),
        command: "noSet",
        about: [state.table, state.chain],
      },
    isPlaying &&
      state.can_hint && {
        label: t("Hint"),
        run: onHint,
        command: "hint",
        icon: "hint",
        repeats: true,
      },
    // Whoever runs a series looks in on tables, and must not join one by a slip.
    room.isWatching &&
      isRunning &&
      !isPaused &&
      !(isHost && hasSeries) && { label: t("Take a seat"), run: () => takeSeat(room) },
    isHost &&
      (state.phase === "playing" || isPaused) && {
        label: isPaused ? t("Resume") : t("Pause"),
        run: () => (isPaused ? room.send({ type: "resume" }) : pause(room)),
        command: "pause",
        icon: "pause",
      },
    isHost &&
      isRunning &&
      !hasSeries && { label: t("New game"), run: () => newGame(room), icon: "restart" },
    // Someone who plays alone against the clock gives up many a start, and wants no question.
    restartsByKey(room) && {
      label: t("New game"),
      run: () => (isTimedTry(room) ? newGame(room) : room.move("start")),
      command: "restart",
      hidden: true,
    },
  ];
  // One that comes or goes moves the others.
  const ref = useGuard(offers.map(Boolean));
  return (
    <div ref={ref} class="actions">
      <ExampleButton room={room} />
      {offers.map((offer, at) => (offer ? <Action key={at} {...offer} /> : null))}
    </div>
  );
}

function Action({ label, run, command, repeats, about, ...props }: ActionProps) {
  const ref = useGuard<HTMLButtonElement>(about);
  // Its key clicks it, and so is guarded as a click is.
  useCommands(command ? { [command]: () => ref.current?.click() } : {});
  const shortcut = command && shortcutOf(command);
  const press = () => {
    if (!repeats) noRepeat();
    run();
  };
  return (
    <Button
      {...props}
      ref={ref}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-keyshortcuts={shortcut}
      onClick={press}
    >
      <span>{label}</span>
      {command && <KeyCap name={command} />}
    </Button>
  );
}

/** The keys that this person has in this game, if not at this very moment. */
export function commandsOf(room: Room) {
  const { seat, isHost, variant, settings } = room;
  const { rulebook } = room.state;
  const has = {
    call: seat && rulebook?.call_ms,
    noSet: seat && !variant.cardsStay && ["vote", "claim"].includes(rulebook?.extra_cards ?? ""),
    hint: seat && rulebook?.hints,
    pause: isHost,
    restart: restartsByKey(room),
    chat: settings.chat,
  };
  return Object.entries(has).flatMap(([name, offered]) => (offered ? name : []));
}

function restartsByKey({ isHost, humans, hasSeries }: Room) {
  return isHost && humans.length === 1 && !hasSeries;
}

function tally({ humans }: Room) {
  const voters = humans.filter((player) => player.connected);
  const votes = voters.filter((player) => player.voted).length;
  return votes > 0 ? ` ${votes}/${voters.length}` : "";
}
