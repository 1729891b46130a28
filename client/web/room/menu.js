// The room's dialogs.

import { askForText, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { navigate } from "../ui/navigation.js";
import { invitation } from "./invite.js";
import { gameSettings, roomSettings } from "./settings.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openMenu(session) {
  openDialog("This room", ({ close, signal }) => {
    const watch = Boolean(session.seat);
    const changeSides = () => {
      close();
      return session.watch(watch);
    };
    const leave = async () => {
      await session.send({ type: "leave" });
      navigate("/");
    };
    return [
      h(
        "div.row.snug",
        button("", "Change name", () => askForName(session)),
        button("", watch ? "Just watch" : "Take a seat", changeSides),
        button(".danger", "Leave", leave),
      ),
      h("h3", "Invite"),
      invitation(session),
      h("h3", "Game"),
      ...gameSettings(session, signal),
      h("h3", "Room"),
      roomSettings(session, signal),
    ];
  });
}

/** @param {Session} session */
export function askForName(session) {
  const value = session.seat?.name ?? session.identity.name;
  askForText({ title: "Your name", label: "Name", action: "Save", value }, async (name) => {
    const reply = await session.link.ask({ type: "rename", name });
    if (!reply.ok) throw new Error(reply.message);
    session.identity.update({ name });
  });
}

/** @param {Session} session */
export async function openHelp({ state }) {
  (await import("../learn/help.js")).openHelp(state.settings);
}
