// The open rooms, and who is in them.

import { askFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { act } from "./actions.js";
import { ask } from "./api.js";
import { searchBox } from "./search.js";
import { SteadyList } from "./steady-list.js";
import { counted, personLink } from "./words.js";

/** @import { Room } from "./api.js" */
/** @import { View } from "./desk.js" */

/** @returns {View} */
export function roomsView() {
  const list = new SteadyList((/** @type {Room} */ { room }) => room, roomRow);
  const search = searchBox("Find a room", () => refresh(true));

  async function find() {
    const name = search.value.trim();
    /** @type {{total: number, items: Room[]}} */
    const { total, items } = await ask(`rooms?${new URLSearchParams({ name })}`);
    if (items.length === 0) return { items, caption: name ? "No room found." : "No room is open." };
    const part = total > items.length ? `${items.length} of ` : "";
    return { items, caption: `${part}${counted(total, "open room")}.` };
  }

  const refresh = (/** @type {boolean} */ asked) => list.show(find(), asked);
  const element = h("div.stack", h("h1", "Rooms"), h("div.row", search), list.element);
  return { title: "Rooms", element, refresh };
}

/** @param {Room} room */
function roomRow({ room, rules, variant, running, public: listed, people }) {
  const question = {
    title: `Close ${room}?`,
    text: "Everyone in it is sent away, and its chat and any game in play are lost. This cannot be undone.",
    action: "Close it for good",
  };
  const close = () => askFirst(question, () => act({ action: "close-room", subject: room }));
  const members = people.map((person) => {
    const notes = [person.maker && "made it", !person.seated && "not playing"].filter(Boolean);
    return h(
      "li",
      personLink(person),
      notes.length > 0 && h("span.muted", ` (${notes.join(", ")})`),
    );
  });
  return [
    h(
      "div.about",
      h(
        "div.title",
        h("h2", room),
        running && h("span.tag.good", "Playing"),
        listed && h("span.tag", "Public"),
      ),
      h("p.muted", `${counted(people.length, "person", "people")} · ${rules} rules · ${variant}`),
      h("ul.members", members),
    ),
    h("div.row", button(".quiet.danger", "Close room…", close)),
  ];
}
