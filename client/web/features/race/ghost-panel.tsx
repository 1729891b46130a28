import { Name } from "../../base/blocks";
import { number } from "../../base/format";
import { useNow } from "../../base/hooks";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import { wrongClaimMs } from "../../model/variants";
import { ghostName, useGhost } from "./ghost";

const TICK_MS = 200;

/** How many tables each has cleared by now, with the racer's wrong claims charged to both. */
export function GhostPanel({ room }: { room: Room }) {
  const ghost = useGhost(room.settings);
  useNow(room.isRunning ? TICK_MS : null);
  const racer = room.seat ?? room.players.at(0);
  const time = room.elapsedMs + (racer?.wrong ?? 0) * wrongClaimMs();
  const splits = ghost?.race.splits_ms ?? [];
  const lane = (name: string, done: number) => (
    <div class="lane">
      <Name class="name">{name}</Name>
      <span class="bar" style={{ "--share": done / splits.length }} />
      <b>{`${number(done)}/${number(splits.length)}`}</b>
    </div>
  );
  // It takes its room before the ghost has been fetched, so that no card moves.
  return (
    <div class="race-lanes" role="group" aria-label={t("Race")}>
      {ghost && racer && lane(room.seat ? t("You") : racer.name, racer.sets ?? 0)}
      {ghost && racer && lane(ghostName(ghost), splits.filter((split) => split <= time).length)}
    </div>
  );
}
