// What covers the table: the countdown, a pause, the offer to end a game alone, or the result.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { Button } from "../../base/buttons";
import { number } from "../../base/format";
import { useNow } from "../../base/hooks";
import { sentences, t } from "../../base/phrases";
import { guard, useGuard } from "../../base/press";
import { play } from "../../base/sound";
import type { Room } from "../../model/room";
import { Result } from "../later";
import { takeSeat } from "../warnings/warnings";

const TICK_MS = 100;

export function Overlay({ room }: { room: Room }) {
  const { phase, game } = room.state;
  if (phase === "over" || phase === "countdown") {
    return (
      <Cover kind={phase}>
        {phase === "over" ? <Result key={game} room={room} /> : <Countdown room={room} />}
      </Cover>
    );
  }
  if (room.seat?.may_end) return <RivalsGone room={room} />;
  return phase === "paused" && <Paused room={room} />;
}

function Cover({ kind, children }: { kind: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  // The result fades in after the last set has flown, and only then can a press be meant for it.
  const guardSelf = ({ target }: Event) =>
    target === ref.current && ref.current && guard(ref.current);
  return (
    <div ref={ref} class="overlay" data-kind={kind} onAnimationStart={guardSelf}>
      {children}
    </div>
  );
}

export function Countdown({ room, silent }: { room: Room; silent?: boolean }) {
  useNow(TICK_MS);
  const count = Math.max(1, Math.ceil((room.timeLeft("countdown_ms") ?? 0) / 1000));
  useLayoutEffect(() => void (silent || play("tick")), [count]);
  return (
    <p key={count} class="countdown">
      {number(count)}
    </p>
  );
}

function Paused({ room }: { room: Room }) {
  return (
    <Cover kind="paused">
      <div class="panel stack">
        <h2>{t("Paused")}</h2>
        <p class="muted">{t("The cards are hidden and the clocks have stopped.")}</p>
        {room.isHost ? (
          <Button class="primary" icon="play" onClick={() => room.send({ type: "resume" })}>
            {t("Carry on")}
          </Button>
        ) : (
          <p>{t("Waiting for {name} to carry on.", { name: room.state.host_name })}</p>
        )}
        {room.isWatching && <Button onClick={() => takeSeat(room)}>{t("Take a seat")}</Button>}
      </div>
    </Cover>
  );
}

/** The offer is a panel until it is declined, and from then on a button in the menu. */
function RivalsGone({ room }: { room: Room }) {
  const [playsOn, setPlaysOn] = useState(false);
  const panel = useGuard(null, true);
  const title = t("Everyone else has gone");
  const text = room.state.past_half
    ? t("The game is past half-way, so you can end it now and win.")
    : t("You can end the game now. It is not half-way, so it will not count for anyone.");
  useLayoutEffect(() => announce(sentences(`${title}.`, text)), []);
  if (playsOn) return room.state.phase === "paused" && <Paused room={room} />;
  return (
    <Cover kind="rivals-gone">
      <div ref={panel} class="panel stack">
        <h2>{title}</h2>
        <p>{text}</p>
        <Button class="primary" onClick={() => endAlone(room)}>
          {t("End the game")}
        </Button>
        <Button onClick={() => setPlaysOn(true)}>{t("Play on")}</Button>
      </div>
    </Cover>
  );
}

export function endAlone(room: Room) {
  const own = room.hasSeries && { own_table: true };
  return room.send({ type: "stop", seen: room.state.seq, ...own });
}
