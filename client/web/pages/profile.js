// /me: a player's ratings, pace and games.

import { gameName, levelName } from "../games/catalogue.js";
import { variantName } from "../games/variants.js";
import { fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { accountPanel } from "../records/account.js";
import { dataTable, pagedTable } from "../records/data-table.js";
import { hasKinds, kindsChart } from "../records/kinds.js";
import { pacePlot } from "../records/plot.js";
import { h } from "../ui/dom.js";
import { date, points, seconds } from "../ui/format.js";
import { pageHead, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { List, PlayedGame, Standing } from "../net/protocol.js" */
/** @import { Columns } from "../records/data-table.js" */
/** @import { Visit } from "../ui/navigation.js" */

const FIRST_PAGE = 30;

/** @type {Columns<PlayedGame>} */
const GAME_COLUMNS = [
  [
    "Game",
    (game) => [
      h("a", { href: `/g/${game.game}` }, gameName(game)),
      h("small.muted", date(game.ended_at), game.finished && !game.ranked && " · unranked"),
    ],
  ],
  ["Place", placeOf],
  ["Score", ({ score }) => h("b", points(score))],
  ["Per set", ({ ms_per_set }) => seconds(ms_per_set)],
];

/** @param {Visit} visit */
export async function show({ signal }) {
  const profile = await fetchProfile({ signal });
  /** @type {List<PlayedGame> | null} */
  const games = profile && (await request(`/v1/me/games?limit=${FIRST_PAGE}`, { signal }));
  const head = pageHead(owner.name, "Your games on this server. Only you see this page.");
  if (!profile || !games?.items.length) {
    const invitation = h("p.empty-list", "No games yet. ", h("a", { href: "/" }, "Play one"), ".");
    return showPage("You", head, panel("Games", invitation), accountPanel(profile !== null));
  }
  const list = pagedTable(games, { label: "Your games", empty: "", columns: GAME_COLUMNS, signal });
  showPage(
    "You",
    head,
    h(
      "div.columns",
      panel("Time per set", pacePlot(games.items)),
      hasKinds(profile) && panel("Your eye", kindsChart(profile)),
    ),
    profile.standings.length > 0 && panel("Standing", standings(profile.standings)),
    panel("Games", list),
    accountPanel(true),
  );
}

/** @param {PlayedGame} game */
function placeOf({ finished, players, place }) {
  if (!finished) return "Abandoned";
  return players === 1 ? "Solo" : `${place} of ${players}`;
}

/** @param {Standing[]} all */
function standings(all) {
  const rows = all.map(({ variant, rating, games, ladder }) => ({
    cells: [
      variantName(variant),
      h("b", rating === null ? "–" : Math.round(rating)),
      games,
      ladder === null ? "–" : levelName(ladder),
    ],
  }));
  return dataTable("Your standing", ["Variant", "Rating", "Rated games", "Highest beaten"], rows);
}
