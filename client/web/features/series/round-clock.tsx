import { classes } from "../../base/buttons";
import { clock, DAY_MS } from "../../base/format";
import { useNow } from "../../base/hooks";
import { locale } from "../../base/phrases";
import type { Room } from "../../model/room";

const TICK_MS = 250;
const HURRY_MS = 10_000;

const DAYS = new Intl.NumberFormat(locale, { style: "unit", unit: "day", unitDisplay: "long" });

/** The clock that everyone is waiting on: the round's, the break's, or the start time's. */
export function RoundClock({ room }: { room: Room }) {
  useNow(TICK_MS);
  const { left, elapsed } = timeOf(room);
  const text = left !== undefined ? remaining(left) : elapsed !== undefined && clock(elapsed);
  if (!text) return null;
  return (
    <p class={classes("round-clock", (left ?? Infinity) < HURRY_MS && "closing")} role="timer">
      {text}
    </p>
  );
}

function remaining(ms: number) {
  return ms > 2 * DAY_MS
    ? DAYS.format(Math.round(ms / DAY_MS))
    : clock(Math.ceil(ms / 1000) * 1000);
}

function timeOf(room: Room) {
  const { standings } = room;
  if (!standings)
    return room.isRunning ? { left: room.timeLeft("limit_ms"), elapsed: room.elapsedMs } : {};
  const { running, paused, elapsed_ms = 0 } = standings;
  const since = paused || room.state.phase === "countdown" ? 0 : room.sinceStandings;
  const left = running
    ? (standings.ends_in_ms ?? standings.limit_ms)
    : (standings.starts_in_ms ?? standings.next_round_ms);
  return { left: left && Math.max(0, left - since), elapsed: running && elapsed_ms + since };
}
