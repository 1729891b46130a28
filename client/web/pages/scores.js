// /scores: high scores, best times, ratings and the ladder.

import { LEVEL_OPTIONS } from "../games/catalogue.js";
import { launch, PLANS } from "../games/launch.js";
import { loadVariants, variantOptions, wrongClaimMs } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { request } from "../net/api.js";
import { pagedTable } from "../records/data-table.js";
import { rankingColumns } from "../records/rankings.js";
import { button, fill, h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { messageOf, span } from "../ui/format.js";
import { replaceQuery } from "../ui/navigation.js";
import { pageHead } from "../ui/pieces.js";
import { preferences } from "../ui/preferences.js";
import { showPage } from "../ui/shell.js";

/** @import { Plan } from "../games/launch.js" */
/** @import { Options } from "../ui/fields.js" */
/** @import { Visit } from "../ui/navigation.js" */
/** @typedef {Record<string, string>} Choices */

/** @returns {Record<string, {label: string, options: Options}>} */
const allFilters = () => ({
  variant: { label: t("Variant"), options: variantOptions() },
  level: { label: t("Level"), options: LEVEL_OPTIONS },
  period: {
    label: t("Period"),
    options: [
      ["all", t("All time")],
      ["week", t("This week")],
    ],
  },
});

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} about
 * @property {string} path
 * @property {string[]} filters
 * @property {Parameters<typeof rankingColumns>[0]} figures
 * @property {(choices: Choices) => Plan} plan a game that counts for it
 */

/** @type {Record<string, Board>} */
const BOARDS = {
  solo: {
    name: t("Solo"),
    about: t("Settle against the clock: each player’s best score."),
    path: "/v1/scores?rules=settle&mode=solo&",
    filters: ["variant", "level", "period"],
    figures: ["score", "played"],
    plan: ({ level, variant }) => PLANS.solo(level, variant),
  },
  computer: {
    name: t("Computer"),
    about: t("Settle against one computer player: each player’s best score."),
    path: "/v1/scores?rules=settle&mode=computer&",
    filters: ["variant", "level", "period"],
    figures: ["score", "played"],
    plan: ({ level, variant }) => PLANS.computer(level, variant),
  },
  times: {
    name: t("Best times"),
    get about() {
      return t("Classic, alone, to the end of the deck. A wrong claim adds {time}.", {
        time: span(wrongClaimMs()),
      });
    },
    path: "/v1/scores?rules=classic&mode=solo&",
    filters: ["variant", "period"],
    figures: ["time", "played"],
    plan: ({ variant }) => PLANS.timeTrial(variant),
  },
  ratings: {
    name: t("Ratings"),
    about: t("From games between people. Beating a stronger player counts for more."),
    path: "/v1/ratings?",
    filters: ["variant"],
    figures: ["rating", "games"],
    plan: ({ variant }) => PLANS.friends(variant),
  },
  ladder: {
    name: t("Ladder"),
    about: t("The highest computer level that each player has beaten."),
    path: "/v1/ladder?",
    filters: ["variant"],
    figures: ["level"],
    plan: ({ variant }) => PLANS.computer(preferences.level, variant),
  },
};

/** @param {Visit} visit */
export async function show({ query, signal }) {
  await loadVariants();
  signal.throwIfAborted();
  const choices = choicesFrom(query);
  const [about, results] = [h("p.muted"), h("div")];
  let latest = 0;

  const tabs = Object.entries(BOARDS).map(([list, { name }]) =>
    h("button", { type: "button", value: list, onclick: () => choose({ list }) }, name),
  );
  const filters = Object.entries(allFilters()).map(([key, { label, options }]) => {
    const control = select(options, choices[key], (value) => choose({ [key]: value }));
    return { key, element: field(label, control) };
  });

  /** @param {Choices} change */
  async function choose(change) {
    Object.assign(choices, change);
    const board = BOARDS[choices.list];
    const search = new URLSearchParams(board.filters.map((key) => [key, choices[key]]));
    replaceQuery(`list=${choices.list}&${search}`);
    about.textContent = board.about;
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.value === choices.list));
    for (const { key, element } of filters) element.hidden = !board.filters.includes(key);
    const asked = ++latest;
    const content = await load(board, search, signal);
    if (asked === latest) fill(results, content);
  }

  const play = button(".primary", t("Play for this list"), () =>
    launch(BOARDS[choices.list].plan(choices)),
  );
  showPage(
    t("Scores"),
    pageHead(t("Scores"), t("Only games with a shuffled deck, no hints and no pauses count.")),
    h(
      "section.panel.stack",
      h("div.tabs", { role: "group", "aria-label": t("List") }, tabs),
      about,
      h(
        "div.filters",
        filters.map(({ element }) => element),
        play,
      ),
      results,
    ),
  );
  return choose({});
}

/**
 * @param {URLSearchParams} query
 * @returns {Choices}
 */
function choicesFrom(query) {
  /** @param {string} key @param {string[]} values */
  const chosen = (key, values) => [
    key,
    values.find((value) => value === query.get(key)) ?? values[0],
  ];
  return Object.fromEntries([
    chosen("list", Object.keys(BOARDS)),
    ...Object.entries(allFilters()).map(([key, { options }]) =>
      chosen(
        key,
        options.map(([value]) => String(value)),
      ),
    ),
  ]);
}

/**
 * @param {Board} board
 * @param {URLSearchParams} search
 * @param {AbortSignal} signal
 */
async function load({ name, path, figures }, search, signal) {
  try {
    const first = await request(`${path}${search}`, { signal });
    const empty = t("Nobody is on this list yet. The top place is yours for the taking.");
    return pagedTable(first, { label: name, empty, columns: rankingColumns(figures), signal });
  } catch (error) {
    return h("p.error", { role: "alert" }, messageOf(error));
  }
}
