// /me: a player's ratings, pace and games.

import { gameName, levelName } from "../games/catalogue.js";
import { variantName } from "../games/variants.js";
import { fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { accountPanel } from "../records/account.js";
import { dataTable, pagedTable } from "../records/data-table.js";
import { hasKinds, kindsChart } from "../records/kinds.js";
import { progressPanel } from "../records/progress.js";
import { h } from "../ui/dom.js";
import { date, points, seconds } from "../ui/format.js";
import { pageHead, panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { List, PlayedGame, Standing } from "../net/protocol.js" */
/** @import { Columns } from "../records/data-table.js" */
/** @import { Visit } from "../ui/navigation.js" */

const FIRST_PAGE = 30;
/** How many games the figures are drawn from, and how many the server gives at once. */
const HISTORY = { most: 300, page: 100 };

/** @type {Columns<PlayedGame>} */
const GAME_COLUMNS = [
  [
    "Game",
    (game) => [
      h("a", { href: `/g/${game.game}` }, gameName(game)),
      h("small.muted", notesOn(game)),
    ],
  ],
  ["Place", placeOf],
  ["Score", ({ score, watched }) => (watched ? "–" : h("b", points(score)))],
  ["Per set", ({ ms_per_set, watched }) => seconds(watched ? null : ms_per_set)],
];

/** @param {Visit} visit */
export async function show({ signal }) {
  const profile = await fetchProfile({ signal });
  // The name may have been changed on another device.
  if (profile) owner.update({ name: profile.name });
  const [games, history] = profile
    ? await Promise.all([fetchGames(FIRST_PAGE, signal), fetchGames(HISTORY.most, signal)])
    : [];
  const head = pageHead(owner.name, "Your games on this server. Only you see this page.");
  head.querySelector("h1")?.setAttribute("translate", "no");
  if (!profile || !history || !games?.items.length) {
    const invitation = h("p.empty-list", "No games yet. ", h("a", { href: "/" }, "Play one"), ".");
    return showPage("You", head, panel("Games", invitation), accountPanel(profile !== null));
  }
  const list = pagedTable(games, { label: "Your games", empty: "", columns: GAME_COLUMNS, signal });
  showPage(
    "You",
    head,
    h(
      "div.columns",
      progressPanel(history.items, !history.next),
      hasKinds(profile) && panel("Your eye", kindsChart(profile)),
    ),
    profile.standings.length > 0 && panel("Standing", standings(profile.standings)),
    panel("Games", list),
    accountPanel(true),
  );
}

/**
 * @param {number} most
 * @param {AbortSignal} signal
 */
async function fetchGames(most, signal) {
  /** @type {List<PlayedGame>} */
  const games = { items: [], next: `/v1/me/games?limit=${Math.min(most, HISTORY.page)}` };
  while (games.next && games.items.length < most) {
    const { items, next } = await request(games.next, { signal });
    games.items.push(...items);
    games.next = next;
  }
  return games;
}

/** @param {PlayedGame} game */
function notesOn({ ended_at, level, finished, ranked, kind }) {
  const unranked = finished && !ranked && kind === "game" && "unranked";
  return [date(ended_at), level && levelName(level), unranked].filter(Boolean).join(" · ");
}

/** @param {PlayedGame} game */
function placeOf({ finished, players, place, watched }) {
  if (watched) return "Watched";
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
