import { Name } from "../../base/blocks";
import { classes } from "../../base/buttons";
import { number, points } from "../../base/format";
import { Icon } from "../../base/icons";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import { matchCount } from "../../model/game-names";
import type { StatePlacing } from "../../protocol/types";

/** In a larger game, only the first and the viewer are shown. The replay has everyone. */
const SHOWN = 8;

export function Places({ room, players }: { room: Room; players: StatePlacing[] }) {
  const shown = players.filter(({ id }, at) => at < SHOWN || id === room.me);
  return (
    <ol class="places" aria-label={t("Standings")}>
      {shown.map(({ id, name, place, left, sets, score }) => (
        <li key={id} class={classes("line", place === 1 && "winner")}>
          <span class="place">
            {place === 1 && <Icon name="crown" />}
            <span class={classes(place === 1 && "unseen")}>{place && number(place)}</span>
          </span>
          <Name class="name wraps">{name}</Name>
          <span class="muted">{matchCount(room.variant, sets)}</span>
          {left && <span class="tag">{t("gone|Left")}</span>}
          <b class="score">{points(score)}</b>
        </li>
      ))}
    </ol>
  );
}
