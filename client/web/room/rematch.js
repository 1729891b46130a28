// After a quick match: another game if both want it, or another opponent.

import { rich, t } from "../language/phrases.js";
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
    ? t("Your opponent has gone.")
    : mine
      ? rich("Waiting for {name} to accept.", { name })
      : theirs && rich("{name} wants a rematch.", { name });
  const again = button(".primary.default", theirs ? t("Accept rematch") : t("Rematch"), offer);
  again.disabled = mine;
  return {
    note: news && h("p", news),
    buttons: [
      other && again,
      button(other ? "" : ".primary", t("New opponent"), () => requeue(session)),
    ],
  };
}

/** @param {Session} session */
export async function requeue(session) {
  const { variant } = session.state.settings;
  await session.link.ask({ type: "leave" });
  navigate(`/match?variant=${variant}`);
}
