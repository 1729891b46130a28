// Every setting that a host can choose: its name, its choices and a few words on what it does.

import {
  KIND_OPTIONS,
  LEVEL_OPTIONS,
  paceOf,
  VARIANT_OPTIONS,
  variantOf,
} from "../games/catalogue.js";

/** @import { Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */

/**
 * @typedef {object} SettingRow
 * @property {Exclude<keyof Settings, "deal">} key
 * @property {string} label
 * @property {string | ((settings: Settings) => string)} about
 * @property {Options} [options] a switch has none
 * @property {string} [rules] the only rulebook in which it has an effect
 * @property {boolean} [makerOnly]
 */

/**
 * @param {string} off what zero is called
 * @param {number[]} values
 * @param {(value: number) => string} label
 * @returns {Options}
 */
const amounts = (off, values, label) => [0, ...values].map((n) => [n, n ? label(n) : off]);

/** These change only between games. @type {SettingRow[]} */
export const GAME_ROWS = [
  {
    key: "rules",
    label: "Rules",
    options: [
      ["classic", "Classic"],
      ["settle", "Settle"],
    ],
    about: ({ rules }) =>
      rules === "settle"
        ? "A set scores 15, a slip costs 5, and you have 2 s to finish a pick."
        : "The card game as it comes: a set scores 1.",
  },
  {
    key: "variant",
    label: "Variant",
    options: VARIANT_OPTIONS,
    about: ({ variant }) => variantOf(variant).about,
  },
  {
    key: "level",
    label: "Level",
    rules: "settle",
    options: [["tutorial", "Tutorial"], ...LEVEL_OPTIONS],
    about: ({ level }) =>
      level === "tutorial"
        ? "No clocks, and hints are free."
        : `Playing alone costs 3 points every ${Number(paceOf(level).period.toFixed(1))} s.`,
  },
  {
    key: "penalty",
    label: "Penalty",
    rules: "classic",
    options: [
      ["point", "Lose a point"],
      ["sit_out", "Sit out"],
      ["none", "None"],
    ],
    about: ({ penalty }) =>
      penalty === "sit_out"
        ? "After a wrong claim you wait until the table changes."
        : "What a wrong claim costs.",
  },
  {
    key: "more_cards",
    label: "More cards",
    rules: "classic",
    options: [
      ["vote", "By vote"],
      ["auto", "Automatic"],
    ],
    about: ({ more_cards }) =>
      more_cards === "auto"
        ? "Three more come whenever there is no set."
        : "Three more come when everyone says “no set”.",
  },
  {
    key: "call_first",
    label: "Call “Set!” first",
    rules: "classic",
    about: "A call gives you the table for 5 s.",
  },
  {
    key: "hints",
    label: "Hints",
    rules: "classic",
    about: "Each shows one more card. Using one unranks the game.",
  },
  {
    key: "first_to",
    label: "First to",
    options: amounts("Whole deck", [3, 5, 10, 15], (sets) => `${sets} sets`),
    about: "A short game: the first to take this many wins.",
  },
  {
    key: "time_limit_ms",
    label: "Time limit",
    options: amounts("None", [60e3, 120e3, 180e3, 300e3, 600e3], (ms) => `${ms / 60e3} min`),
    about: "A short game: the best score at the bell wins.",
  },
  {
    key: "practice",
    label: "Practice",
    options: [[0, "Off"], ...KIND_OPTIONS],
    about: "Tables are dealt to hold this kind of set. Unranked.",
  },
  {
    key: "countdown_ms",
    label: "Countdown",
    options: amounts("None", [3000, 5000, 10_000], (ms) => `${ms / 1000} s`),
    about: "So that the host has no head start.",
  },
  {
    key: "lag_credit_ms",
    label: "Lag credit",
    options: amounts("None", [100, 200, 300], (ms) => `Up to ${ms} ms`),
    about: "A slow connection does not lose you a close race.",
  },
];

/** These can change at any time. @type {SettingRow[]} */
export const ROOM_ROWS = [
  { key: "public", label: "Public", about: "Listed on the home page for anyone to join." },
  { key: "locked", label: "Locked", about: "Nobody new gets in.", makerOnly: true },
  { key: "chat", label: "Allow chat", about: "Everyone here can send messages." },
  { key: "hide_scores", label: "Hide scores", about: "Only the host sees them until the end." },
];
