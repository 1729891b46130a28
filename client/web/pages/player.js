// /u/PLAYER: the profile of someone who has chosen to have one.

import { t } from "../language/phrases.js";
import { fetchPlayer, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { gamesPanel, personHead, standingPanel } from "../records/career.js";
import { progressPanel } from "../records/progress.js";
import { askFirst } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { figureRow, panel } from "../ui/pieces.js";
import { showNotice, showPage } from "../ui/shell.js";

/** @import { Visit } from "../ui/navigation.js" */

/** @param {Visit} visit */
export async function show({ id, signal }) {
  const player = await fetchPlayer(id, signal);
  if (!player) {
    return showNotice(
      t("There is no such profile"),
      t("The link may be mistyped, or the profile private."),
    );
  }
  const { name, standings, games, against } = player;
  const head = personHead(name, t("A public profile. It shows only games from public rooms."));
  showPage(
    name,
    head,
    against &&
      panel(
        t("You against them"),
        figureRow({
          [t("You won")]: against.won,
          [t("Tied")]: against.tied,
          [t("You lost")]: against.lost,
        }),
      ),
    standingPanel(t("Their standing"), standings),
    progressPanel(
      t("Progress"),
      games,
      t("{count, plural, one {From the game below.} other {From the games below.}}", {
        count: games.length,
      }),
    ),
    games.length > 0
      ? gamesPanel(t("Their games"), { items: games, next: null }, signal)
      : panel(t("Games"), h("p.empty-list", t("No games in public rooms yet."))),
    owner.token && reportLine(id),
  );
}

/** @param {string} player */
function reportLine(player) {
  const outcome = h("p.muted", { role: "status" });
  const send = () =>
    request("/v1/reports", { method: "POST", json: { player } }).then(
      () => fill(outcome, t("Reported. Thank you.")),
      (error) => fill(outcome, messageOf(error)),
    );
  const title = t("Report this name");
  const question = {
    title,
    text: t("Whoever runs this server will look at it."),
    action: t("Send report"),
  };
  return h(
    "div.row",
    button(".quiet", title, () => askFirst(question, send)),
    outcome,
  );
}
