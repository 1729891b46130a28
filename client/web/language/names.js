import { t } from "./phrases.js";

/**
 * A name for someone who has not chosen one, in their own language. Like any name, it is then
 * shown to everyone as it is.
 */
export function madeUpName(random = Math.random) {
  /** @param {string} words */
  const oneOf = (words) => {
    const choices = words.split(", ");
    return choices[Math.floor(random() * choices.length)];
  };
  // A mood agrees with its animal, so each gender has its own lists.
  const gender = random() < 0.5 ? "masculine" : "feminine";
  const mood = t(
    "made-up names|Bold, Breezy, Bright, Calm, Clever, Dapper, Eager, Gentle, Jolly, Keen, Lucky, Merry, Nimble, Plucky, Snappy, Sunny, Swift, Witty",
    { gender },
  );
  const animal = t(
    "made-up names|Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lynx, Marten, Otter, Owl, Panda, Puffin, Robin, Seal, Wren",
    { gender },
  );
  return t("made-up name|{mood} {animal}", { mood: oneOf(mood), animal: oneOf(animal) });
}

/**
 * Parses JSON from the server, which names its computer players in English.
 * @param {string} text
 */
export function parseNamed(text) {
  // A reviver makes parsing several times slower, and most messages need none.
  return JSON.parse(text, text.includes('"Computer (') ? nameComputers : undefined);
}

/** @param {string} key @param {unknown} value */
function nameComputers(key, value) {
  if (key !== "name" || typeof value !== "string") return value;
  return value.replace(/^Computer \((?:level )?(beginner|\d+)\)/, (_, level) =>
    t("Computer ({level, select, beginner {beginner} other {level {level}}})", { level }),
  );
}
