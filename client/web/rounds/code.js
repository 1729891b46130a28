// The room's short code, and the way to its projector view.

import { sharedAddress } from "../net/api.js";
import { askFirst } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";

/** @import { Session } from "../room/session.js" */

const CHANGE = {
  title: "Change the code?",
  text: "The old code stops working. Everyone who is here stays.",
  action: "Change it",
};

/** In two halves, as it would be read out. @param {string} code */
export function codeLetters(code) {
  return h(
    "b.room-code",
    { translate: "no" },
    h("span", code.slice(0, 3)),
    h("span", code.slice(3)),
  );
}

/**
 * Where a newcomer goes: `typed` is what they would type, and `link` what a QR code holds.
 * @param {Session} session
 */
export function wayIn({ addresses, room, state: { code } }) {
  const { base, reachable } = sharedAddress(addresses);
  const page = code ? `${base}/j` : `${base}/r/${room}`;
  return { typed: page.replace(/^\w+:\/\//, ""), link: code ? `${page}/${code}` : page, reachable };
}

/** @param {Session} session */
export function projectorLink({ room }) {
  return h("a.button", { href: `/r/${room}?projector`, target: "_blank" }, "Projector view");
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function codeLine(session, signal) {
  const element = h("div.code-line");
  const renew = () => session.send({ type: "new_code" });
  session.observe(() => {
    const { state, isMaker } = session;
    element.hidden = !state.code && !isMaker;
    redraw(element, [state.code, isMaker], () => {
      if (!state.code) return button(".quiet", "Get a short code", renew);
      const where = h("b", { translate: "no" }, wayIn(session).typed);
      return [
        h("div", h("p.muted", "Go to ", where, " and type"), codeLetters(state.code)),
        isMaker &&
          h(
            "div.row",
            projectorLink(session),
            button("", "Change code", () => askFirst(CHANGE, renew)),
          ),
      ];
    });
  }, signal);
  return element;
}
