// /u/PLAYER: the profile of someone who has chosen to have one.

import { fetchPlayer } from "../net/api.js";
import { gamesPanel, standingPanel } from "../records/career.js";
import { progressPanel } from "../records/progress.js";
import { h } from "../ui/dom.js";
import { figureRow, pageHead, panel } from "../ui/pieces.js";
import { showNotice, showPage } from "../ui/shell.js";

/** @import { Visit } from "../ui/navigation.js" */

/** @param {Visit} visit */
export async function show({ id, signal }) {
  const player = await fetchPlayer(id, signal);
  if (!player) {
    return showNotice(
      "There is no such profile",
      "The link may be mistyped, or the profile private.",
    );
  }
  const { name, standings, games, against } = player;
  const head = pageHead(name, "A public profile. It shows only games from public rooms.");
  head.querySelector("h1")?.setAttribute("translate", "no");
  showPage(
    name,
    head,
    against &&
      panel(
        "You against them",
        figureRow({ "You won": against.won, Tied: against.tied, "You lost": against.lost }),
      ),
    standingPanel("Their standing", standings),
    progressPanel("Progress", games, `From the ${games.length === 1 ? "game" : "games"} below.`),
    games.length > 0
      ? gamesPanel("Their games", { items: games, next: null }, signal)
      : panel("Games", h("p.empty-list", "No games in public rooms yet.")),
  );
}
