// Finding a person, and what can be done about them.

import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { lineForm, select } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { act, actionButton, perform } from "./actions.js";
import { ask } from "./api.js";
import { searchBox } from "./search.js";
import { SteadyList } from "./steady-list.js";
import { counted, moment, nameOf } from "./words.js";

/** @import { Named, Person, Standing } from "./api.js" */
/** @import { View } from "./desk.js" */

/** The server gives no more than this. */
const MOST = 50;

/** @returns {View} */
export function peopleView() {
  const list = new SteadyList((/** @type {Person} */ person) => person.player, personRow);
  const search = searchBox("Find a name or an id", () => refresh(true));
  const only = select(
    [
      ["", "Everyone"],
      ["sanctioned", "Banned or hidden"],
    ],
    "",
    () => refresh(true).catch(() => {}),
  );
  only.setAttribute("aria-label", "Show");
  let linked = "";

  async function find() {
    const terms = Object.entries({ name: search.value.trim(), only: only.value });
    const query = new URLSearchParams(terms.filter(([, value]) => value));
    /** @type {{items: Person[]}} */
    const { items } = await ask(`people?${query}`);
    if (items.length === 0) return { items, caption: `${query}` ? "Nobody found." : "Nobody yet." };
    const more = items.length === MOST ? " Search to find others." : "";
    return { items, caption: `${counted(items.length, "person", "people")}, latest first.${more}` };
  }

  const refresh = (/** @type {boolean} */ asked) => list.show(find(), asked);
  return {
    title: "People",
    element: h(
      "div.stack",
      h("h1", "People"),
      h(
        "p.lead",
        "A ban shuts someone out of the server. Hiding takes their name off the score lists. ",
        "There is no sign-up, so a banned person can come back as someone new.",
      ),
      h("div.row", search, only),
      list.element,
    ),
    refresh,
    turnTo(player) {
      // What the operator typed stays, and what a link put there does not.
      if (player || search.value === linked) search.value = linked = player;
      if (player) only.value = "";
    },
  };
}

/** @param {Standing} person */
export function standingTags({ banned, hidden }) {
  return [banned && h("span.tag.bad", "Banned"), hidden && h("span.tag.gold", "Hidden")];
}

/** @param {Standing} person */
export function standingButtons({ player: subject, banned, hidden }) {
  return [
    banned
      ? actionButton("Lift ban", { action: "unban", subject })
      : actionButton("Ban", { action: "ban", subject }, ".danger"),
    hidden
      ? actionButton("Show name", { action: "show-name", subject })
      : actionButton("Hide name", { action: "hide-name", subject }),
  ];
}

/** @param {Person} person */
function personRow(person) {
  const { player, name, seen_at, removed_scores } = person;
  const removed = removed_scores > 0;
  return [
    h(
      "div.about",
      h(
        "div.title",
        h("h2", nameOf(name)),
        standingTags(person),
        removed && h("span.tag", "Scores removed"),
      ),
      h("p.muted", `Last seen ${moment(seen_at)} · `, h("code", player)),
    ),
    h(
      "div.row",
      standingButtons(person),
      button(".quiet", "Remove scores…", () => askWhichScores(person)),
      removed && actionButton("Restore scores", { action: "restore-scores", subject: player }),
    ),
  ];
}

/** @param {Named} person */
function askWhichScores({ player, name }) {
  const action = { action: "remove-scores", subject: player };
  const input = h("input", { id: "game", spellcheck: "false" });
  const failure = h("p.error", { role: "alert" });
  openDialog("Remove scores", ({ close }) => [
    h("p", "The scores of ", h("b", nameOf(name)), " leave the lists. You can restore them later."),
    button(".danger", "Remove all their scores and ratings", () => {
      close();
      act(action);
    }),
    h("label", { for: "game" }, "Or only one game: paste the link to its replay, or its id"),
    lineForm(input, h("button.button", "Remove"), (text) =>
      perform({ ...action, game: /\/g\/([\w-]+)/.exec(text)?.[1] ?? text }).then(
        (done) => done && close(),
        (error) => fill(failure, messageOf(error)),
      ),
    ),
    failure,
  ]);
}
