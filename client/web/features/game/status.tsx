// The strip above the table: the deck, the clocks, and whatever the player is waiting on.

import { classes } from "../../base/buttons";
import { clock, points, span } from "../../base/format";
import { useNow } from "../../base/hooks";
import { Icon } from "../../base/icons";
import { list, t } from "../../base/phrases";
import type { Picks } from "../../model/picks";
import type { Room } from "../../model/room";

const TICK_MS = 100;
const HURRY_MS = 10_000;

/** `share` is how much of its time is left. */
type Prompt = { text: string; share?: number };

/** The server tells what is left of a vote, which at the first vote is all of it. */
let longestVote = 0;

const inSeconds = (ms: number) => span(Math.ceil(ms / 1000) * 1000);

export function Status({ room, picks }: { room: Room; picks: Picks }) {
  const { state } = room;
  const { to_find } = room.variant;

  const [limit, deduction] = [room.timeLeft("limit_ms"), room.timeLeft("deduction_ms")];
  const { deduction_ms = 1, deduction_points = 0 } = state.rulebook ?? {};
  const { text, share } = promptFor(room, picks);
  // With only the game's clock on show, nothing changes until its next second.
  const isBusy = share !== undefined || deduction !== undefined || room.seat?.call_ban_ms;
  const tickMs = isBusy ? TICK_MS : Math.max(TICK_MS, Math.ceil(1000 - (room.elapsedMs % 1000)));
  useNow(state.phase === "playing" ? tickMs : null);
  return (
    <div class="status">
      <p class="deck">
        <Icon name={state.settings.ghost ? "flag" : "deck"} />
        {to_find
          ? t("{found} of {total}", { found: state.found?.length ?? 0, total: to_find })
          : !state.settings.ghost &&
            t("{count, plural, other {# left}}", { count: state.cards_left })}
      </p>
      <p class="prompt">{text}</p>
      {deduction !== undefined && (
        <p class="deduction" style={{ "--share": deduction / deduction_ms }}>
          {t("{points} in {time}", {
            points: points(deduction_points),
            time: inSeconds(deduction),
          })}
        </p>
      )}
      <p class={classes("time", limit !== undefined && limit < HURRY_MS && "hurry")}>
        <Icon name="clock" />
        {limit === undefined
          ? clock(room.elapsedMs)
          : t("{time} left", { time: clock(limit + 999) })}
      </p>
      {share !== undefined && <div class="fuse" style={{ "--share": share }} />}
    </div>
  );
}

function promptFor(room: Room, picks: Picks): Prompt {
  const { state, seat, me } = room;
  const { selection_ms = 1, call_ms = 1 } = state.rulebook ?? {};
  if (state.phase !== "playing") return { text: "" };
  if (picks.deadline.value) {
    const count = picks.missing;
    return {
      text:
        count > 0
          ? t("{count, plural, other {Pick # more!}}", { count })
          : t("Pick more, or claim!"),
      share: Math.max(0, picks.deadline.value - performance.now()) / selection_ms,
    };
  }
  if (state.caller) {
    const left = room.timeLeft("call_ms") ?? 0;
    const [name, time] = [room.nameOf(state.caller), inSeconds(left)];
    const text =
      state.caller === me
        ? t("Your call: {time}", { time })
        : t("{name} called: {time}", { name, time });
    return { text, share: left / call_ms };
  }
  if (seat?.sitting_out) return { text: t("You are sitting out") };
  const ban = (seat?.call_ban_ms ?? 0) - room.sinceState;
  if (ban > 0) return { text: t("Call again in {time}", { time: inSeconds(ban) }) };
  const voters = state.players.filter((player) => player.voted).map(({ name }) => name);
  if (voters.length > 0) {
    const left = room.timeLeft("more_cards_ms");
    longestVote = Math.max(longestVote, state.clocks.more_cards_ms ?? 0);
    const text = t("No {noun}: {names}", { noun: room.variant.noun, names: list(voters) });
    return { text, share: left && left / longestVote };
  }
  const goal = state.settings.first_to;
  return { text: goal ? t("First to {goal}", { goal }) : "" };
}
