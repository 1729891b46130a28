// The room's short code, and the way to its projector view.

import { rich, t } from "../language/phrases.js";
import { sharedAddress } from "../net/api.js";
import { withKey } from "../net/invitation.js";
import { askFirst } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";

/** @import { Session } from "../room/session.js" */

const CHANGE = {
  title: t("Change the code?"),
  text: t("The old code stops working. Everyone who is here stays."),
  action: t("Change it"),
};

/** In two halves, as it would be read out. @param {string} code */
export function codeLetters(code) {
  return h(
    "b.room-code",
    { translate: "no", dir: "ltr" },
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
  const link = withKey(code ? `${page}/${code}` : page);
  return { typed: page.replace(/^\w+:\/\//, ""), link, reachable };
}

/** @param {Session} session */
export function projectorLink({ room }) {
  return h("a.button", { href: `/r/${room}?projector`, target: "_blank" }, t("Projector view"));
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
      if (!state.code) return button(".quiet", t("Get a short code"), renew);
      const address = h("b", { translate: "no", dir: "ltr" }, wayIn(session).typed);
      return [
        h(
          "div",
          h("p.muted", rich("Go to {address} and type", { address })),
          codeLetters(state.code),
        ),
        isMaker &&
          h(
            "div.row.snug",
            projectorLink(session),
            button("", t("Change code"), () => askFirst(CHANGE, renew)),
          ),
      ];
    });
  }, signal);
  return element;
}
