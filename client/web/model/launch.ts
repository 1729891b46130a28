// One-click games. A plan is left for the room's page, which makes the room and carries it out.

import { navigate, redirect } from "../base/router";
import { Stored } from "../base/storage";
import type { BotLevel, Rules, SettingsChange, Variant } from "../protocol/types";
import { variantOf } from "./variants";

export type Opponent = BotLevel | "rival";
export type Plan = { create: SettingsChange; bot?: Opponent; start?: boolean; watch?: boolean };

// Thirty-two symbols, without those that are misread, make twelve of them 60 random bits.
const SYMBOLS = "abcdefghijkmnpqrstuvwxyz23456789";

export const FRIENDS_COUNTDOWN_MS = 3000;

const atOnce = (create: SettingsChange): Plan => ({ create, start: true });

/** Extra cards come by themselves, in a variant that has any. */
function classic(variant: Variant): SettingsChange {
  return {
    rules: "classic",
    variant,
    ...(variantOf(variant).more_cards && { more_cards: "auto" }),
  };
}

/** The first four use exactly the settings that the high-score lists count. */
export const PLANS = {
  solo: (level: BotLevel, variant: Variant) => atOnce({ rules: "settle", level, variant }),
  computer: (bot: Opponent, variant: Variant, rules: Rules = "settle"): Plan => ({
    ...atOnce(rules === "classic" ? classic(variant) : { rules, variant }),
    bot,
  }),
  timeTrial: (variant: Variant) => atOnce(classic(variant)),
  /** Takes "daily", or the id of a finished game. */
  deal: (deal: string) => atOnce({ deal }),
  friends: (variant: Variant = "standard"): Plan => ({
    create: { rules: "classic", variant, countdown_ms: FRIENDS_COUNTDOWN_MS },
  }),
  /** Takes a kind of set. */
  practice: (practice: number) =>
    atOnce({ rules: "classic", practice, more_cards: "auto", hints: true, penalty: "none" }),
};

export function planFor(room: string): Stored<Plan> {
  return new Stored(`plan.${room}`, "sessionStorage");
}

/** The last room that was made to start at once, and so has no countdown. */
export const roomForOne = new Stored<string>("room-for-one");

let madeUpRoom: string | undefined;

/** Opens a new room whose name cannot be guessed. */
export function launch(plan: Plan) {
  navigate(`/r/${planRoom(plan)}`);
}

export function isMadeUpRoom(room: string) {
  return room === madeUpRoom;
}

/** Carries out a room's plan under another name, in place of this page. */
export function launchAgain(room: string) {
  const plan = planFor(room).get() ?? PLANS.friends();
  planFor(room).set(null);
  redirect(`/r/${planRoom(plan)}`);
}

function planRoom(plan: Plan) {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const symbols = Array.from(bytes, (byte) => SYMBOLS[byte % SYMBOLS.length]).join("");
  const room = symbols.replace(/(.{4})(?=.)/g, "$1-");
  planFor(room).set(plan);
  if (plan.start) roomForOne.set(room);
  return (madeUpRoom = room);
}
