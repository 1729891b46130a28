// The one main thing to do after a game.

import { useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { LinkButton, navigate } from "../../base/router";
import { levelName } from "../../model/game-names";
import { launch, PLANS } from "../../model/launch";
import type { Room } from "../../model/room";
import type { ReplayAnswer } from "../../protocol/types";
import { takeSeat } from "../warnings/warnings";

type Props = { room: Room; onAgain: () => unknown };

export function NextGame({ room }: { room: Room }) {
  const { state, mayStart, seat } = room;
  // A press is about this result, so however many there are, they make one game.
  const [seen] = useState(state.seq);
  // An offer changes only the words: "Rematch" and "Accept rematch" are the same wish.
  const ref = useGuard([mayStart, !seat, state.quick_match && !opponentIn(room)]);
  const Choices = state.quick_match && seat ? Rematch : PlayAgain;
  return (
    <div ref={ref} class="stack">
      <Choices room={room} onAgain={() => room.send({ type: "start", seen })} />
    </div>
  );
}

function opponentIn({ humans, me }: Room) {
  return humans.find(({ id, connected }) => id !== me && connected);
}

function PlayAgain({ room, onAgain }: Props) {
  const { state, mayStart, seat } = room;
  if (state.settings.deal === "daily") {
    return (
      <LinkButton class="primary large default" href="/daily">
        {t("See today’s times")}
      </LinkButton>
    );
  }
  return (
    <>
      {mayStart && (
        <Button class="primary large default" onClick={onAgain}>
          {t("Play again")}
        </Button>
      )}
      {!mayStart && seat && (
        <p class="muted">{t("{name} starts the next game.", { name: state.host_name })}</p>
      )}
      {!seat && (
        <Button class={mayStart ? "" : "primary large"} onClick={() => takeSeat(room)}>
          {t("Take a seat")}
        </Button>
      )}
    </>
  );
}

function Rematch({ room, onAgain }: Props) {
  const [opponent, hasOffered] = [opponentIn(room), room.seat?.ready];
  const findAnother = async () => {
    await room.ask({ type: "leave" });
    navigate(`/match?variant=${room.settings.variant}`);
  };
  const note = !opponent
    ? t("Your opponent has gone.")
    : hasOffered
      ? t("Waiting for {name} to accept.", { name: opponent.name })
      : opponent.ready && t("{name} wants a rematch.", { name: opponent.name });
  return (
    <>
      {opponent && (
        <Button class="primary large default" disabled={hasOffered} onClick={onAgain}>
          {opponent.ready ? t("Accept rematch") : t("Rematch")}
        </Button>
      )}
      <Button class={opponent ? "" : "primary large"} onClick={findAnother}>
        {t("New opponent")}
      </Button>
      {note && <p>{note}</p>}
    </>
  );
}

/** For someone alone with the computer, a level that is nearer their own. */
export function SuggestedLevel({ room, replay }: { room: Room; replay: ReplayAnswer }) {
  const { players, settings } = replay;
  const level = players.find(({ id }) => id === room.me)?.suggested_level;
  if (!level || room.humans.length > 1) return null;
  if (players.some(({ bot, rival }) => rival || bot === level)) return null;
  const play = () => launch(PLANS.computer(level, settings.variant, settings.rules));
  return (
    <p class="muted">
      {t("{level} would be a close match.", { level: levelName(level) })}{" "}
      <button type="button" class="in-text" onClick={play}>
        {t("Play {level}", { level: levelName(level) })}
      </button>
    </p>
  );
}
