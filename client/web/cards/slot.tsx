import { computed, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../base/buttons";
import { animate, fly, shake } from "../base/motion";
import { t } from "../base/phrases";
import { guard } from "../base/press";
import type { Card } from "../protocol/types";
import { CardPicture } from "./art";
import { KeyCap, shortcutOf } from "./key-cap";
import { useCardKey } from "./keys";

const FLIGHT_STAGGER_MS = 45;
const DEAL = { opacity: [0, 1], transform: ["translateY(-10%) scale(0.86)", "none"] };

export type OnPick = (card: Card, event: MouseEvent) => void;

type SlotProps = {
  card: Card | null;
  onPick: OnPick;
  /** The name, as in keys.ts, of the key that picks it. */
  keyName?: string;
  /** Given a signal of all the picked cards, a pick changes one attribute and renders nothing. */
  picked?: boolean | ReadonlySignal<Card[]>;
  hinted?: boolean;
  wide?: boolean;
  /** Whether a card that arrives in an empty slot is guarded too, as one that replaces another is. */
  guardsDeal?: boolean;
  /** Its place and size, unless a style sheet gives them. */
  style?: string;
  dealDelayMs?: number;
};

/** A place for one card, which outlasts its cards so that keyboard focus does too. */
export function Slot(props: SlotProps) {
  const { card, onPick, keyName, picked = false, hinted, wide, style } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const pressed = useRef(false);
  const previous = useRef<Card | null>(null);
  const isPicked = useMemo(
    () =>
      computed(() => (typeof picked === "boolean" ? picked : picked.value.includes(card ?? ""))),
    [card, picked],
  );
  // A pick then redraws no picture.
  const picture = useMemo(
    () =>
      card && (
        <CardPicture key={card} card={card} wide={wide}>
          {keyName && <KeyCap name={keyName} />}
        </CardPicture>
      ),
    [card, wide, keyName],
  );

  useLayoutEffect(() => {
    const slot = ref.current;
    if (card && slot?.firstElementChild) {
      if (previous.current || props.guardsDeal) guard(slot);
      animate(slot.firstElementChild, DEAL, { duration: 240, delay: props.dealDelayMs ?? 0 });
    }
    previous.current = card;
  }, [card]);

  // A key clicks its slot, and so is guarded as a click is.
  useCardKey(keyName, () => !ref.current?.closest("[inert], [hidden]") && ref.current?.click());

  const onPointerDown = (event: PointerEvent) => {
    pressed.current = event.button === 0;
    if (card && pressed.current) onPick(card, event);
  };
  // Keyboards and screen readers click without pressing.
  const onClick = (event: MouseEvent) => {
    if (card && (!pressed.current || event.detail === 0)) onPick(card, event);
    pressed.current = false;
  };
  return (
    <button
      ref={ref}
      type="button"
      class={classes("slot", hinted && "hinted")}
      style={style}
      disabled={!card}
      title={hinted ? t("Hinted") : undefined}
      aria-pressed={isPicked}
      aria-keyshortcuts={keyName && shortcutOf(keyName)}
      onPointerDown={onPointerDown}
      onMouseDown={takeFocusAway}
      onClick={onClick}
    >
      {picture ?? <span class="unseen">{t("a place with no card|blank")}</span>}
    </button>
  );
}

/** A press takes focus from the chat, but leaves none on the slot for Space or Enter to act on. */
function takeFocusAway(event: Event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function picturesOf(cards: Card[]) {
  return cards.flatMap((card) => document.querySelector(`.slot [data-card="${card}"]`) ?? []);
}

export function shakeCards(cards: Card[]) {
  picturesOf(cards).forEach(shake);
}

/** Sends cards flying off their slots. Call it before the slots are drawn without them. */
export function flyCards(cards: Card[], target: Element) {
  picturesOf(cards).forEach((picture, nth) => fly(picture, target, nth * FLIGHT_STAGGER_MS));
}
