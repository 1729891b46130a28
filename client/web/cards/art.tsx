// Draws cards. Each is a box that CSS sizes, holding a picture that keeps its proportions.

import type { ComponentChildren, RenderableProps } from "preact";
import type { Card } from "../protocol/types";
import { digitsOf, DOTS, hasDots } from "./arithmetic";
import { BORDERS, cardName, look } from "./look";
import { colourInitial } from "./words";

/** Outlines centred on the origin, at most 76 units wide and 36 high. */
const OUTLINES: Record<string, string> = {
  oval: "M-20-16h40a16 16 0 0 1 0 32h-40a16 16 0 0 1 0-32z",
  squiggle:
    "M-36.5 7C-38-6-30-16.5-17-16C-7-15.6-1-8.5 9-8.5C17-8.5 21-11.5 26-15C31.5-18.8 35.7-14 36.5-7" +
    "C38 6 30 16.5 17 16C7 15.6 1 8.5-9 8.5C-17 8.5-21 11.5-26 15C-31.5 18.8-35.7 14-36.5 7z",
  diamond: "M-38 0L0-17.5 38 0 0 17.5z",
  heart:
    "M0 18C-8 11-19 3-19-7.5C-19-13.5-15-17.5-10-17.5C-5.5-17.5-1.8-14 0-9" +
    "C1.8-14 5.5-17.5 10-17.5C15-17.5 19-13.5 19-7.5C19 3 8 11 0 18z",
  circle: "M-17.5 0a17.5 17.5 0 1 0 35 0a17.5 17.5 0 1 0-35 0z",
  square: "M-16-16h32v32h-32z",
  triangle: "M0-17L18.5 16h-37z",
  star: "M0-18.5L6.2-6.5 19.5-4.3 10 5.2 12 18.6 0 12.5-12 18.6-10 5.2-19.5-4.3-6.2-6.5z",
};
const SPACING = 43;
const DOT_SPACING = 39;

const ruled = (line: (offset: number) => string, gap: number) =>
  Array.from({ length: 11 }, (_, n) => line((n - 5) * gap)).join("");

const dotRow = (y: number, shift: number) => ruled((x) => `M${x + shift} ${y}h.01`, 12);

// Few, firm marks: finer ones blur into a tint on a small phone.
/** What is drawn inside an outline. */
const FILLINGS: Record<string, string> = {
  striped: ruled((x) => `M${x}-20v40`, 7),
  hashed: ruled((x) => `M${x - 20} 20l40-40`, 9.5),
  dotted: dotRow(-8.5, 6) + dotRow(0, 0) + dotRow(8.5, 6),
  half: "M-40-20H0v40h-40z",
};

/** A `wide` card lies on its side. */
type CardProps = { card: Card; wide?: boolean };

export function CardPicture({ card, wide = false, children }: RenderableProps<CardProps>) {
  const [, colour, , , border] = hasDots(card) ? [] : digitsOf(card);
  const { marks, colours } = look.value;
  return (
    <span
      class="card"
      role="img"
      aria-label={cardName(card)}
      data-card={card}
      data-wide={wide ? "" : undefined}
      data-colour={colour}
      data-border={BORDERS[border]}
    >
      {hasDots(card) ? <Dots card={card} wide={wide} /> : <Shapes card={card} wide={wide} />}
      {marks && !hasDots(card) && (
        <span class="mark" data-letter={colourInitial(colours[colour])} />
      )}
      {children}
    </span>
  );
}

export function CardRow({ cards }: { cards: Card[] }) {
  return (
    <span class="card-row">
      {cards.map((card, at) => (
        <CardPicture key={at} card={card} />
      ))}
    </span>
  );
}

/** The outlines that clip a shape's filling. A page that shows cards has this once. */
export function CardClips() {
  return (
    <svg class="unseen" aria-hidden="true">
      {Object.entries(OUTLINES).map(([shape, d]) => (
        <clipPath key={shape} id={`inside-${shape}`}>
          <path d={d} />
        </clipPath>
      ))}
    </svg>
  );
}

/** `length` and `breadth` are for parts that do not have the card's proportions. */
type PictureProps = {
  wide?: boolean;
  length?: number;
  breadth?: number;
  children: ComponentChildren;
};

function Picture({ wide, length = 145, breadth = wide ? 92 : 102, children }: PictureProps) {
  const [width, height] = wide ? [length, breadth] : [breadth, length];
  return (
    <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A move along and across the card's length, from its middle. */
function place(along: number, across: number, wide?: boolean) {
  return `translate(${wide ? [along, across] : [across, along]})`;
}

function Shapes({ card, wide }: CardProps) {
  const [number, , shapeDigit, shadingDigit] = digitsOf(card);
  const { face, shapes, shadings } = look.value;
  const [shape, shading] = [shapes[shapeDigit], shadings[shadingDigit]];
  const long = face === "classic" && shape !== "heart";
  // Four short shapes make a square, as on a die. Long ones go in a line, and turn with the card.
  const square = number === 3 && !long;
  const symbols = Array.from({ length: number + 1 }, (_, n) => {
    const [along, across] = square ? [(n >> 1) - 0.5, (n & 1) - 0.5] : [n - number / 2, 0];
    const at = place(along * SPACING, across * SPACING, wide);
    return (
      <g key={n} transform={`${at} rotate(${wide && long ? 90 : 0})`}>
        {FILLINGS[shading] && (
          <path
            class={`filling ${shading}`}
            d={FILLINGS[shading]}
            clip-path={`url(#inside-${shape})`}
          />
        )}
        <path class={shadingDigit === 0 ? "solid" : undefined} d={OUTLINES[shape]} />
      </g>
    );
  });
  if (long)
    return (
      <Picture wide={wide} length={number === 3 ? 200 : undefined}>
        {symbols}
      </Picture>
    );
  // A line of short shapes need not shrink with a thin card.
  return (
    <Picture wide={wide} {...(wide && !square && { length: 150, breadth: 50 })}>
      {symbols}
    </Picture>
  );
}

/** Each colour has a place of its own, which is marked even when empty, so nobody needs to see colour. */
function Dots({ card, wide }: CardProps) {
  const dots = DOTS.map((colour, n) => {
    const transform = place(((n >> 1) - 1) * DOT_SPACING, ((n & 1) - 0.5) * DOT_SPACING, wide);
    if (card[n] === "0") return <circle key={n} class="no-dot" transform={transform} r={2.5} />;
    return (
      <g key={n} class="dot" transform={transform} style={{ "--colour": `var(--dot-${n})` }}>
        <circle r={16} />
        {look.value.dotMarks && <DotMark letters={colourInitial(colour)} />}
      </g>
    );
  });
  return <Picture wide={wide}>{dots}</Picture>;
}

function DotMark({ letters }: { letters: string }) {
  const squeezed = letters.length > 1 && { textLength: 24, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text y={8} class="notranslate" {...squeezed}>
      {letters}
    </text>
  );
}
