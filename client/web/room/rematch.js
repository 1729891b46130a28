// After a quick match: another game if both want it, or another opponent.

import { button, h } from "../ui/dom.js";
import { navigate } from "../ui/navigation.js";

/** @import { Session } from "./session.js" */

/**
 * Where the offers stand.
 * @param {Session} session
 */
export function offersOf({ humans, me, seat }) {
  const other = humans.find(({ id, connected }) => id !== me && connected);
  return { other: other?.name, theirs: Boolean(other?.ready), mine: Boolean(seat?.ready) };
}

/**
 * @param {Session} session
 * @param {() => unknown} offer
 */
export function rematch(session, offer) {
  const { other, theirs, mine } = offersOf(session);
  const name = h("bdi", other);
  const news = !other
    ? "Your opponent has gone."
    : mine
      ? ["Waiting for ", name, " to accept."]
      : theirs && [name, " wants a rematch."];
  const again = button(".primary.default", theirs ? "Accept rematch" : "Rematch", offer);
  again.disabled = mine;
  return {
    note: news && h("p", news),
    buttons: [
      other && again,
      button(other ? "" : ".primary", "New opponent", () => requeue(session)),
    ],
  };
}

/** @param {Session} session */
export async function requeue(session) {
  const { variant } = session.state.settings;
  await session.link.ask({ type: "leave" });
  navigate(`/match?variant=${variant}`);
}
