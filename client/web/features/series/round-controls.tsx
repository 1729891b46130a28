// The buttons that move a series on.

import { ConfirmButton } from "../../base/action-buttons";
import { Button } from "../../base/buttons";
import type { IconName } from "../../base/icons";
import { t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { formatOf } from "../../model/formats";
import type { SettingsChange } from "../../protocol/types";
import { giveUpSeat, pause, stop, takeSeat } from "../warnings/warnings";
import { beginNewSeries, endingAt } from "./round-count";
import { nextRound, stageOf, type SeriesProps } from "./standings";

const NEW_SERIES = {
  friends: t("New tournament"),
  class: t("New lesson"),
  tournament: t("New tournament"),
  arena: t("New arena"),
};

export function RoundControls(props: SeriesProps) {
  const { room, standings } = props;
  const { round, paused, next_round_ms } = standings;
  const ref = useGuard([
    stageOf(standings),
    round,
    paused,
    next_round_ms === undefined,
    room.isWatching,
  ]);
  return (
    <div class="row" ref={ref}>
      <PlayerButton {...props} />
      {room.isHost && <HostButtons {...props} />}
    </div>
  );
}

const button = (label: string, onClick: () => unknown, icon?: IconName, kind = "") => (
  <Button class={`large ${kind}`} icon={icon} onClick={onClick}>
    {label}
  </Button>
);

function PlayerButton({ room, standings: { running, open, players } }: SeriesProps) {
  if (running && room.settings.seating === "arena") {
    return room.isWatching
      ? button(t("Play"), () => takeSeat(room), "play", "gold")
      : button(t("Take a break"), () => giveUpSeat(room));
  }
  if (room.isWatching) return !room.isHost && button(t("Take a seat"), () => takeSeat(room));
  if (!running || !open || players.find(({ id }) => id === room.me)?.table) return null;
  return button(t("Start my homework"), () => room.move("start"), "play", "gold default");
}

function HostButtons({ room, standings }: SeriesProps) {
  const { over, running, open, paused, scored, round, next_round_ms } = standings;
  const format = formatOf(room.settings);
  if (over) return room.isOwner && button(NEW_SERIES[format], () => beginNewSeries(room));
  if (running && open) return button(t("Close the homework"), () => stop(room), "flag");
  if (running) {
    return [
      paused
        ? button(t("Carry on"), () => room.send({ type: "resume" }), "play", "gold")
        : button(t("Pause"), () => pause(room), "pause"),
      button(
        format === "arena" ? t("End the arena") : t("End the round"),
        () => stop(room),
        "flag",
      ),
    ];
  }
  const start = t("Start round {round}", { round: nextRound(standings) });
  const isCounting = next_round_ms !== undefined;
  const configure = (settings: SettingsChange) => room.send({ type: "configure", settings });
  return (
    <>
      {button(start, () => room.move("start"), "play", "gold default")}
      {isCounting && button(t("Stop the countdown"), () => configure({ break_ms: 0 }))}
      {!isCounting && scored && room.isOwner && (
        <ConfirmButton
          class="large"
          label={t("Finish now")}
          text={t("No more rounds are played, and everyone sees the podium.")}
          action={t("End it")}
          onAct={() => configure(endingAt(room, round))}
        />
      )}
    </>
  );
}
