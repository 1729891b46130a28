// Every setting that a host can choose: its name, its choices and a few words on what it does.

import { KIND_OPTIONS, OPPONENT_OPTIONS, rulesName } from "../games/catalogue.js";
import { levelOf, rulebookOf, variantOf } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { duration } from "../rounds/words.js";
import { span } from "../ui/format.js";
import { paceOf } from "./roster.js";

/** @import { Command, Settings } from "../net/protocol.js" */
/** @import { Options } from "../ui/fields.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} SettingRow
 * @property {Exclude<keyof Settings, "deal">} key
 * @property {string} label
 * @property {string | ((session: Session) => string)} about
 * @property {Options} [options] a switch has none
 * @property {(session: Session) => boolean} [applies] false where it would have no effect
 * @property {(option: string, session: Session) => boolean} [offers] false for one that does not fit
 * @property {(session: Session) => string | undefined} [value] where it is not the setting's own
 * @property {(value: string | number | boolean, session: Session) => Command[]} [commands]
 *   where a change takes more than the one setting
 */

/**
 * @param {string} off what zero is called
 * @param {number[]} values
 * @param {(value: number) => string} label
 * @returns {Options}
 */
const amounts = (off, values, label) => [0, ...values].map((n) => [n, n ? label(n) : off]);

/** @param {Session} session */
const classic = ({ state }) => state.settings.rules === "classic";

/**
 * With one computer player at the table, "the level" is that player's to anyone who looks.
 * @param {Session} session
 */
function opponentOf({ state }) {
  const bots = state.players.filter(({ bot }) => bot);
  if (bots.length !== 1) return undefined;
  return { id: bots[0].id, level: bots[0].rival ? "rival" : bots[0].bot };
}

/** @param {Session} session */
function aboutRules({ state: { settings }, variant: { noun, selection_ms } }) {
  const { set_points, wrong_points } = rulebookOf(settings.rules);
  if (settings.rules === "classic")
    return t("The card game as it comes: a {noun} scores {points}.", { noun, points: set_points });
  return t("A {noun} scores {points}, a slip costs {cost}, and you have {time} to finish a pick.", {
    noun,
    points: set_points,
    cost: Math.abs(wrong_points),
    time: span(selection_ms),
  });
}

/** @param {Session} session */
function aboutLevel(session) {
  const { level } = session.state.settings;
  const bot = opponentOf(session)?.level;
  if (level === "tutorial" && !classic(session)) return t("No clocks, and hints are free.");
  if (bot === "rival")
    return t("The computer matches your recent games, so that you win about half.");
  if (bot)
    return t("The computer takes {pace} a {noun}.", {
      pace: paceOf(bot),
      noun: session.variant.noun,
    });
  return t("Playing alone costs {count, plural, one {# point} other {# points}} every {time}.", {
    count: Math.abs(rulebookOf("settle").deduction_points ?? 0),
    time: span(levelOf(level).deduction_ms ?? 0),
  });
}

/** @param {unknown} level @param {Session} session */
function changeLevel(level, session) {
  const { settings } = session.state;
  // The rival is no level of the rules', but choosing it still ends a tutorial.
  const own =
    level !== "rival" ? level : settings.level === "tutorial" ? "beginner" : settings.level;
  const configure = { type: "configure", settings: { level: own } };
  const opponent = opponentOf(session);
  if (!opponent || level === "tutorial" || level === opponent.level) return [configure];
  return [configure, { type: "remove", player: opponent.id }, { type: "add_bot", level }];
}

/**
 * Takes back, in the same move, whatever does not fit the new variant.
 * @param {unknown} variant
 * @param {Session} session
 */
function changeVariant(variant, { state }) {
  const { most_matches, more_cards, practice } = variantOf(String(variant));
  const settings = {
    variant,
    ...(state.settings.first_to > most_matches && { first_to: 0 }),
    ...(!more_cards && { more_cards: "vote" }),
    ...(!practice && { practice: 0 }),
  };
  return [{ type: "configure", settings }];
}

/** These change only between games. @type {SettingRow[]} */
export const GAME_ROWS = [
  {
    key: "rules",
    label: t("Rules"),
    options: [
      ["classic", rulesName("classic")],
      ["settle", rulesName("settle")],
    ],
    about: aboutRules,
  },
  {
    key: "variant",
    label: t("Variant"),
    about: ({ variant }) => variant.about,
    commands: changeVariant,
  },
  {
    key: "level",
    label: t("Level"),
    applies: (session) => !classic(session) || opponentOf(session) !== undefined,
    options: [["tutorial", t("Tutorial")], ...OPPONENT_OPTIONS],
    offers: (level, session) =>
      level === "rival"
        ? opponentOf(session) !== undefined
        : level !== "tutorial" || !classic(session),
    value: (session) =>
      classic(session) || session.state.settings.level !== "tutorial"
        ? opponentOf(session)?.level
        : undefined,
    about: aboutLevel,
    commands: changeLevel,
  },
  {
    key: "penalty",
    label: t("Penalty"),
    applies: classic,
    options: [
      ["point", t("Lose a point")],
      ["sit_out", t("Sit out")],
      ["none", t("penalty|None")],
    ],
    about: ({ state }) =>
      state.settings.penalty === "sit_out"
        ? t("After a wrong claim you wait until the table changes.")
        : t("What a wrong claim costs."),
  },
  {
    key: "more_cards",
    label: t("More cards"),
    applies: (session) => classic(session) && session.variant.more_cards,
    options: [
      ["vote", t("By vote")],
      ["auto", t("Automatic")],
    ],
    about: ({ state, variant: { noun } }) =>
      state.settings.more_cards === "auto"
        ? t("More come whenever there is no {noun}.", { noun })
        : t("More come when everyone says “no {noun}”.", { noun }),
  },
  {
    key: "call_first",
    label: t("Call “Set!” first"),
    applies: classic,
    about: t("A call gives you the table for a few seconds."),
  },
  {
    key: "hints",
    label: t("Hints"),
    applies: classic,
    about: t("Each shows one more card. A game with them is unranked."),
  },
  {
    key: "first_to",
    label: t("First to"),
    options: amounts(t("Whole deck"), [3, 5, 10, 15], String),
    offers: (sets, { variant }) => Number(sets) <= variant.most_matches,
    about: t("A short game: the first to take this many wins."),
  },
  {
    key: "time_limit_ms",
    label: t("Time limit"),
    options: amounts(t("time limit|None"), [60e3, 120e3, 180e3, 300e3, 600e3], duration),
    about: t("A short game: the best score at the bell wins."),
  },
  {
    key: "practice",
    label: t("Practice"),
    applies: ({ variant }) => variant.practice,
    options: [[0, t("Off")], ...KIND_OPTIONS],
    about: t("Tables are dealt to hold this kind of set. Unranked."),
  },
  { key: "rated", label: t("Rated"), about: t("Games count for the lists and for ratings.") },
  {
    key: "countdown_ms",
    label: t("Countdown"),
    options: amounts(t("countdown|None"), [3000, 5000, 10_000], span),
    about: t("So that the host has no head start."),
  },
  {
    key: "lag_credit_ms",
    label: t("Lag credit"),
    options: amounts(t("lag credit|None"), [100, 200, 300], (ms) => t("Up to {ms} ms", { ms })),
    about: t("A slow connection does not lose you a close race."),
  },
];

/** The maker can change these at any time. @type {SettingRow[]} */
export const ROOM_ROWS = [
  { key: "public", label: t("Public"), about: t("Listed on the home page for anyone to join.") },
  { key: "locked", label: t("Locked"), about: t("Nobody new gets in.") },
  {
    key: "approval",
    label: t("Approve newcomers"),
    about: t("They wait until the host lets them in."),
  },
  {
    key: "host_starts",
    label: t("Only the maker starts"),
    about: t("Nobody else starts a game, or stands in as host."),
  },
  {
    key: "programs",
    label: t("Allow programs"),
    about: t("Scripts that say what they are can join."),
  },
  { key: "chat", label: t("Allow chat"), about: t("Everyone here can send messages.") },
  {
    key: "hide_scores",
    label: t("Hide scores"),
    about: t("Only the room’s maker sees them until the end."),
  },
];
