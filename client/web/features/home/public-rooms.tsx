// The rooms that anyone may join: those that are open, and those that start later.

import { Name } from "../../base/blocks";
import { dateAndTime } from "../../base/format";
import { rich, t } from "../../base/phrases";
import { LinkButton } from "../../base/router";
import { useAnswer } from "../../model/api";
import { gameName } from "../../model/game-names";
import { usePolled } from "./polled";
import { RoomRow } from "./room-row";

const EVENTS_SHOWN = 3;

export function OpenRooms() {
  const { value, error } = usePolled(useAnswer("GET /v1/rooms", { limit: 100 }));
  if (!value?.items.length) {
    const none = value && t("None just now. A host can list theirs here by making it public.");
    return <p class="muted">{error?.message ?? none}</p>;
  }
  return (
    <ul class="room-rows columns">
      {value.items.map(({ players, programs, phase, ...room }) => (
        <RoomRow
          key={room.room}
          title={room.title}
          untitled={rich("{name}’s room", { name: <Name>{room.host_name}</Name> })}
          facts={[
            gameName(room),
            t("{count, plural, one {# player} other {# players}}", { count: players }),
            programs &&
              t("{count, plural, one {# program} other {# programs}}", { count: programs }),
            phase === "waiting" || phase === "over" ? t("room|waiting") : t("room|playing"),
          ]}
        >
          <LinkButton href={`/r/${room.room}?watch`}>{t("verb|Watch")}</LinkButton>
          <LinkButton class="primary" href={`/r/${room.room}`}>
            {t("Join")}
          </LinkButton>
        </RoomRow>
      ))}
    </ul>
  );
}

export function UpcomingEvents() {
  const { value } = useAnswer("GET /v1/events");
  if (!value?.items.length) return null;
  return (
    <section>
      <h2>{t("Coming up")}</h2>
      <ul class="room-rows columns">
        {value.items.slice(0, EVENTS_SHOWN).map((event) => (
          <RoomRow
            key={event.room}
            title={event.title}
            untitled={event.seating === "arena" ? t("Arena") : t("Tournament")}
            facts={[dateAndTime(event.starts_at), gameName(event)]}
          >
            <LinkButton href={`/r/${event.room}`}>{t("Join")}</LinkButton>
          </RoomRow>
        ))}
      </ul>
    </section>
  );
}
