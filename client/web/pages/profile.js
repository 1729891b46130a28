// /me: a player's ratings, pace and games.

import { t } from "../language/phrases.js";
import { fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { accountPanel } from "../records/account.js";
import { gamesPanel, personHead, standingPanel } from "../records/career.js";
import { hasKinds, kindsChart } from "../records/kinds.js";
import { progressPanel } from "../records/progress.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/pieces.js";
import { showPage } from "../ui/shell.js";

/** @import { List, PlayedGame } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const FIRST_PAGE = 30;
/** How many games the figures are drawn from, and how many the server gives at once. */
const HISTORY = { most: 300, page: 100 };

/** @param {Visit} visit */
export async function show({ signal }) {
  const profile = await fetchProfile({ signal });
  // The name may have been changed on another device.
  if (profile) owner.update({ name: profile.name });
  const [games, history] = profile
    ? await Promise.all([fetchGames(FIRST_PAGE, signal), fetchGames(HISTORY.most, signal)])
    : [];
  const head = personHead(owner.name, t("Your games on this server. Only you see this page."));
  if (!profile || !history || !games?.items.length) {
    const invitation = h(
      "p.empty-list",
      t("No games yet."),
      " ",
      h("a", { href: "/" }, t("Play one")),
    );
    return showPage(t("You"), head, panel(t("Games"), invitation), accountPanel(profile));
  }
  const source = history.next
    ? t("From your last {count, plural, other {# games}}.", { count: history.items.length })
    : "";
  showPage(
    t("You"),
    head,
    progressPanel(t("Your progress"), history.items, source),
    h(
      "div.columns",
      hasKinds(profile) && panel(t("Your eye"), kindsChart(profile)),
      standingPanel(t("Your standing"), profile.standings),
    ),
    gamesPanel(t("Your games"), games, signal),
    accountPanel(profile),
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
