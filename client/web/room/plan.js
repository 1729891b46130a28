// What a tab does for its person in a room that they made with one press.

import { FRIENDS_COUNTDOWN_MS, roomForOne } from "../games/launch.js";

/** @import { Plan } from "../games/launch.js" */
/** @import { Session } from "./session.js" */

/** @param {Plan | null} plan @param {Session} session */
export async function carryOut(plan, session) {
  if (session.state.phase !== "waiting") return;
  if (plan?.bot) await session.send({ type: "add_bot", level: plan.bot });
  if (plan?.start) await session.move("start");
}

/**
 * A room made for one has no countdown. Once friends come, the host must have no head start.
 * @param {Session} session
 */
export function welcomeCompany(session) {
  if (session.humans.length < 2 || !session.isHost || session.isRunning) return;
  if (roomForOne.get() !== session.room) return;
  roomForOne.set(null);
  if (session.state.settings.countdown_ms > 0) return;
  void session.send({ type: "configure", settings: { countdown_ms: FRIENDS_COUNTDOWN_MS } });
}
