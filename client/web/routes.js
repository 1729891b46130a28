// Shows the page that the address names. A page's code is fetched when it is first visited.

import { t } from "./language/phrases.js";
import { collectKeys } from "./net/admission.js";
import { currentPath } from "./ui/base.js";
import { button } from "./ui/dom.js";
import { messageOf } from "./ui/format.js";
import { onNavigation } from "./ui/navigation.js";
import { showNotice } from "./ui/shell.js";

/** @import { Visit } from "./ui/navigation.js" */
/** @typedef {{show: (visit: Visit) => void | Promise<void>}} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const ROUTES = [
  [/^$/, () => import("./pages/home.js")],
  [/^\/r\/([a-z0-9-]{1,40})$/i, () => import("./pages/room.js")],
  [/^\/g\/([\w-]+)$/, () => import("./pages/replay.js")],
  [/^\/j$/, () => import("./pages/join.js")],
  [/^\/learn$/, () => import("./pages/learn.js")],
  [/^\/practice$/, () => import("./pages/practice.js")],
  [/^\/daily$/, () => import("./pages/daily.js")],
  [/^\/scores$/, () => import("./pages/scores.js")],
  [/^\/match$/, () => import("./pages/match.js")],
  [/^\/u\/([\w-]+)$/, () => import("./pages/player.js")],
  [/^\/me$/, () => import("./pages/profile.js")],
];

/** @param {AbortSignal} signal */
async function visit(signal) {
  const path = currentPath();
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  if (!route) {
    showNotice(t("There is no such page"), t("Check the link, or start from the home page."));
    return;
  }
  const [pattern, load] = route;
  const page = await load();
  if (signal.aborted) return;
  const id = pattern.exec(path)?.[1] ?? "";
  await page.show({ id, query: new URLSearchParams(location.search), signal });
}

collectKeys();
onNavigation(async (signal) => {
  try {
    await visit(signal);
  } catch (error) {
    if (signal.aborted) return;
    showNotice(
      t("This page did not load"),
      messageOf(error),
      button(".primary", t("Try again"), () => location.reload()),
    );
  }
});
