import { sharedAddress } from "../net/api.js";
import { copyLine } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

/** @import { Session } from "./session.js" */

/**
 * The room's link and its QR code, at an address that other devices can use if there is one.
 * @param {Session} session
 */
export function invitation(session) {
  const { base, reachable } = sharedAddress(session.addresses);
  const link = `${base}/r/${session.room}`;
  const src = `/v1/qr.svg?text=${encodeURIComponent(link)}`;
  const advice = reachable
    ? "Anyone who opens the link or scans the code gets a seat, even once the game has begun."
    : ["This link works only on this computer. ", ...cure(session.addresses)];
  const code = () =>
    h("img", { src, alt: "QR code of the invitation link", width: 132, height: 132 });
  const enlarge = () => openDialog("Scan to join", () => h("div.poster", code(), h("p", link)));
  return h(
    "div.invitation",
    h("p.muted", advice),
    copyLine("Invitation link", link),
    reachable && button(".qr", [code(), "Enlarge"], enlarge),
  );
}

/** @param {Session["addresses"]} addresses */
function cure({ container }) {
  const [why, setting] = container
    ? [
        "The server is in a container, and cannot see its own address. Give it one in ",
        "public-url",
      ]
    : ["For one that phones on your network can use, restart the server with ", "--lan"];
  return [why, h("code", setting), "."];
}
