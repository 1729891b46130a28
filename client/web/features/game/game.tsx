// The table in play: its clocks, its cards, and the caption and buttons below them.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../base/buttons";
import { t } from "../../base/phrases";
import { prefer, preferences } from "../../base/preferences";
import { guard, noRepeat, useGuard } from "../../base/press";
import { play, prepareSound } from "../../base/sound";
import { useCommands } from "../../cards/keys";
import { cardName } from "../../cards/look";
import { flyCards, type OnPick } from "../../cards/slot";
import { Picks } from "../../model/picks";
import type { Room } from "../../model/room";
import { scoreElementOf } from "../people/players";
import { takeHint } from "../warnings/warnings";
import { Actions } from "./actions";
import { Board } from "./board";
import { Caption, Captions } from "./caption";
import { Overlay } from "./overlay";
import { Status } from "./status";

const toggleFocus = () => prefer({ focus: !preferences.value.focus });

export function Game({ room }: { room: Room }) {
  const stage = useGuard<HTMLElement>(room.state.phase, room.isRunning);
  const board = useRef<HTMLDivElement>(null);
  const captions = useMemo(() => new Captions(room), []);
  const picks = useMemo(
    () =>
      new Picks(room, {
        // The pick is drawn first.
        onPicked: () => setTimeout(play, 0, "pick"),
        onBlocked: (text) => captions.say(() => ({ text, tone: "bad" })),
        onInterrupted: () => board.current && guard(board.current),
      }),
    [],
  );
  useLayoutEffect(() => captions.follow(), []);
  useLayoutEffect(() => picks.follow(), []);
  useLayoutEffect(() => {
    requestAnimationFrame(() => setTimeout(prepareSound));
    return room.onEvent(({ kind, player, cards = [] }) => {
      const target = kind === "set_taken" && scoreElementOf(room, player);
      if (target) flyCards(cards, target);
      if (kind === "started" && stage.current) guard(stage.current);
    });
  }, []);
  useCommands({
    focus: toggleFocus,
    unpick: () => picks.unpick(picks.picked.value.slice(-1)),
    unpickAll: () => picks.unpick(picks.picked.value),
  });

  const hint = () =>
    takeHint(room, async () => {
      const cards = await picks.hint();
      if (!cards) return;
      captions.say(() => ({
        text: cards[0]
          ? t("Hint: {cards}.", { cards: cards.map(cardName).join("; ") })
          : t("There is no {noun} here.", { noun: room.variant.noun }),
      }));
    });
  const onPick: OnPick = (card, event) => {
    if (event.shiftKey && room.state.can_hint && room.seat) return hint();
    picks.pick(card);
    if (picks.claimed.value.includes(card)) noRepeat();
  };

  return (
    <section ref={stage} class="stage felt" aria-label={t("Game")}>
      <Status room={room} picks={picks} />
      <div ref={board} class="board" inert={room.state.phase !== "playing"}>
        <Board room={room} picks={picks} onPick={onPick} />
      </div>
      <div class="stage-foot">
        <Caption captions={captions} />
        <Actions room={room} picks={picks} onHint={hint} />
      </div>
      <IconButton
        class="focus-exit"
        icon="close"
        label={t("Leave focus mode")}
        onClick={toggleFocus}
      />
      <Overlay room={room} />
    </section>
  );
}
