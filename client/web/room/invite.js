import { rich, t } from "../language/phrases.js";
import { sharedAddress } from "../net/api.js";
import { qrImage, withKey } from "../net/invitation.js";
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
  const address = `${base}/r/${session.room}`;
  const link = withKey(address);
  const advice = reachable
    ? t("Anyone who opens the link or scans the code gets a seat, even once the game has begun.")
    : [t("This link works only on this computer."), " ", ...cure(session.addresses)];
  const code = () =>
    qrImage(link, { alt: t("QR code of the invitation link"), width: 132, height: 132 });
  const enlarge = () =>
    openDialog(t("Scan to join"), () => h("div.poster", code(), h("p", { dir: "ltr" }, address)));
  return h(
    "div.invitation",
    h("p.muted", advice),
    copyLine(t("Invitation link"), link),
    reachable && button(".qr", [code(), t("Enlarge")], enlarge),
  );
}

/** @param {Session["addresses"]} addresses */
function cure({ container }) {
  return container
    ? rich(
        "The server is in a container, and cannot see its own address. Give it one in {setting}.",
        { setting: h("code", { dir: "ltr" }, "public-url") },
      )
    : rich("For one that phones on your network can use, restart the server with {setting}.", {
        setting: h("code", { dir: "ltr" }, "--lan"),
      });
}
