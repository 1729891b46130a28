// Lets a person choose the cards' colours, and warns of any that they would confuse.

import { sentences, t } from "../../base/phrases";
import { prefer, preferences } from "../../base/preferences";
import { lookAlike, type Ink } from "../../cards/inks";
import { look } from "../../cards/look";

const PLACES = [
  t("The first colour"),
  t("The second colour"),
  t("The third colour"),
  t("The fourth colour"),
];

/** A person's own colours start as those that they are used to. */
export function ownColours() {
  const { colours } = preferences.value;
  return { colours: colours.length > 0 ? colours : look.value.inks.map(({ light }) => light) };
}

export function ColourEditor() {
  const { colours } = preferences.value;
  const choose = (place: number, colour: string) =>
    prefer({ colours: colours.map((old, at) => (at === place ? colour : old)) });
  return (
    <div class="colour-editor">
      <div class="row">
        {PLACES.map((place, at) => (
          <input
            type="color"
            aria-label={place}
            value={colours[at]}
            onInput={(event) => choose(at, event.currentTarget.value)}
          />
        ))}
        <p class="muted">{t("Only the quad variants use the fourth.")}</p>
      </div>
      <p class="error" role="status">
        {sentences(...look.value.inks.map(warningOf)) || null}
      </p>
    </div>
  );
}

function warningOf(ink: Ink, at: number, inks: Ink[]) {
  const { colorScheme } = getComputedStyle(document.documentElement);
  const theme = colorScheme === "dark" ? "dark" : "light";
  const twin = inks.slice(0, at).findIndex((other) => lookAlike(ink[theme], other[theme]));
  if (twin < 0) return null;
  return t(
    "The {one, select, 1 {first} 2 {second} other {third}} and {another, select, 2 {second} 3 {third} other {fourth}} colours are hard to tell apart.",
    { one: twin + 1, another: at + 1 },
  );
}
