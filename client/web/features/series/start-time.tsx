import { Button } from "../../base/buttons";
import { t } from "../../base/phrases";
import { saveFile } from "../../base/save-file";
import { formatOf, FORMATS } from "../../model/formats";
import { sharedAddress, withKey } from "../../model/invitation";
import type { Room } from "../../model/room";
import type { Settings } from "../../protocol/types";
import { calendarFile } from "./calendar";
import { RoundClock } from "./round-clock";
import { moment } from "./words";

/** Stands for a round that has no time limit. */
const USUAL_ROUND_MS = 600_000;

/** The countdown to a start that was set for later. */
export function StartTime({ room }: { room: Room }) {
  const { starts_at } = room.settings;
  if (!starts_at) return null;
  const [isDue, when] = [room.standings?.waiting_for_players, moment(starts_at)];
  return (
    <section class="panel noted row start-time" aria-label={t("Start time")}>
      <div>
        <h2>{isDue ? t("Waiting for players") : t("Starts {when}", { when })}</h2>
        <p class="muted">{t("It starts by itself, once two players are here.")}</p>
      </div>
      {!isDue && (
        <>
          <RoundClock room={room} />
          <Button icon="calendar" onClick={() => saveEvent(room, starts_at)}>
            {t("Add to calendar")}
          </Button>
        </>
      )}
    </section>
  );
}

function saveEvent({ name, settings, addresses }: Room, startsAt: number) {
  const title = settings.title ?? `Tercet: ${FORMATS[formatOf(settings)].name}`;
  const link = withKey(`${sharedAddress(addresses).base}/r/${name}`);
  const id = `${name}-${startsAt}@${location.hostname}`;
  const text = calendarFile({ id, title, link, startsAt, lengthMs: lengthOf(settings) });
  saveFile(new Blob([text], { type: "text/calendar" }), `${title}.ics`);
}

function lengthOf({ seating, arena_ms = 0, rounds = 1, time_limit_ms, break_ms = 0 }: Settings) {
  return seating === "arena" ? arena_ms : rounds * ((time_limit_ms || USUAL_ROUND_MS) + break_ms);
}
