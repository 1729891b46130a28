// Six small steps from never having seen the cards to finding a set unaided.

import { t } from "../../base/phrases";
import { cardName, wordFor } from "../../cards/look";
import { formFor } from "../../cards/words";
import type { Card } from "../../protocol/types";
import type { Question } from "./exercise";

export type Lesson = Question & {
  title: string;
  /** It names cards as the viewer sees them, which can change. */
  text: () => string;
  /** One card to recognise. Without it, the task is to make a set. */
  wanted?: Card;
};

const colourWord = (digit: number) => wordFor(1, digit, formFor("card", 1));

export const LESSONS: Lesson[] = [
  {
    title: t("Meet the cards"),
    text: () =>
      t("A card has a number, a colour, a shape and a shading. Pick {card}.", {
        card: cardName("1121"),
      }),
    choices: ["1120", "2121", "1021", "1111", "1121", "0202"],
    needed: 1,
    wanted: "1121",
  },
  {
    title: t("Same, or all different"),
    text: () =>
      t(
        "In a set of three, each feature is all the same or all different. These two differ only in number. Finish the set.",
      ),
    given: ["0200", "1200"],
    choices: ["2000", "2200", "2210"],
    needed: 1,
  },
  {
    title: t("Never two and one"),
    text: () =>
      t(
        "These differ in colour and shading, so the third can be neither {colour} nor {another}, and needs the shading that is missing.",
        { colour: colourWord(0), another: colourWord(1) },
      ),
    given: ["1010", "1111"],
    choices: ["1210", "1112", "1212"],
    needed: 1,
  },
  {
    title: t("Everything can differ"),
    text: () =>
      t("For any two cards, exactly one card finishes the set. Work it out one feature at a time."),
    given: ["0021", "1102"],
    choices: ["2211", "2200", "2010", "2210", "1210", "2120"],
    needed: 1,
  },
  {
    title: t("Find a set yourself"),
    text: () => t("Pick three cards. A tip: start with those that have a lot in common."),
    choices: ["0120", "2011", "1120", "0212", "1002", "2120"],
    needed: 3,
  },
  {
    title: t("One more"),
    text: () => t("Take any two, picture their third, and see whether it is here."),
    choices: ["1001", "0220", "2100", "1110", "0012", "1221"],
    needed: 3,
  },
];
