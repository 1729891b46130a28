// The settings of tables, rounds and teams.

import { duration } from "./words.js";

/** @import { SettingRow } from "../room/setting-rows.js" */
/** @import { Options } from "../ui/fields.js" */

/** @param {number} from @param {number} to @returns {Options} */
const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, nth) => [from + nth, String(from + nth)]);

/** @type {Options} */
const BREAKS = [10e3, 30e3, 60e3, 120e3, 300e3, 600e3].map((ms) => [ms, duration(ms)]);

/** @type {Record<string, string>} */
const SEATINGS = {
  together: "Everyone races for the same cards.",
  apart: "Everyone has the same deal to themselves.",
  groups: "Small tables with the same deal, seated like with like.",
};

/** These change only between rounds. @type {SettingRow[]} */
export const ROUND_ROWS = [
  {
    key: "seating",
    label: "Seating",
    options: [
      ["together", "One table"],
      ["apart", "A table each"],
      ["groups", "Groups"],
    ],
    about: ({ state }) => SEATINGS[state.settings.seating],
  },
  {
    key: "group_size",
    label: "Group size",
    applies: ({ state }) => state.settings.seating === "groups",
    options: range(2, 8),
    about: "Tables are as even as can be, and nobody sits alone.",
  },
  {
    key: "rounds",
    label: "Rounds",
    options: range(1, 20),
    about: "Each is worth up to 1 point: the share of your rivals that you beat.",
  },
  {
    key: "break_ms",
    label: "Break",
    applies: ({ state }) => state.settings.rounds > 1,
    options: [[0, "Until started"], ...BREAKS],
    about: ({ state }) =>
      state.settings.break_ms
        ? "Then the next round begins by itself."
        : "The host starts each round.",
  },
  {
    key: "teams",
    label: "Teams",
    options: [[0, "None"], ...range(2, 8)],
    about: "Players are shared out evenly. A team has its members’ mean.",
  },
];

/** The maker can change these at any time. @type {SettingRow[]} */
export const ENTRY_ROWS = [
  { key: "code", label: "Short code", about: "Six characters to type in place of the link." },
  {
    key: "real_names",
    label: "Ask for real names",
    about: "Newcomers give a name that is used only in this room.",
  },
];
