import type { ReadonlySignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../base/hooks";
import { t } from "../base/phrases";
import { preferences } from "../base/preferences";
import { guard } from "../base/press";
import type { Card } from "../protocol/types";
import { TABLE_KEYS, turnKeys } from "./keys";
import { layOut, type Box } from "./layout";
import { Slot, type OnPick } from "./slot";

const DEAL_STAGGER_MS = 14;

type TableProps = {
  cards: (Card | null)[];
  onPick: OnPick;
  picked: Card[] | ReadonlySignal<Card[]>;
  hinted?: Card[];
  /** How many cards a game opens with. */
  opening?: number;
  /** Whether to keep room for the first extra cards, so that dealing them moves nothing. */
  spare?: boolean;
  /** The name of each slot's key. */
  keys?: string[];
  /** Whether a card that arrives in an empty slot is guarded against a press on its way. */
  guardsDeal?: boolean;
};

/** The cards on the table, always fitted whole into the space that CSS gives it. */
export function CardTable(props: TableProps) {
  const { cards, picked, hinted = [], opening = cards.length, keys = TABLE_KEYS } = props;
  const [ref, space] = useSpace();
  const shape = { slots: cards.length, opening, spare: props.spare ? 1 : 0 };
  const { orientation } = preferences.value;
  const { wide, boxes } = layOut(space, shape, orientation);
  // A slot whose props are the same is not drawn again, so a claim redraws only its own.
  const latestOnPick = useLatest(props.onPick);
  const onPick = useCallback<OnPick>((card, event) => latestOnPick.current(card, event), []);
  const hasKeys = space.width > 0 && keys.length > 0;
  useLayoutEffect(() => void (hasKeys && turnKeys(wide)), [hasKeys, wide]);

  const origin = space.width > 0 && boxes.length > 0 ? JSON.stringify(boxes[0]) : "";
  const drawn = useRef({ origin, cards: [] as typeof cards });
  useLayoutEffect(() => {
    const slid = origin && drawn.current.origin && origin !== drawn.current.origin;
    if (slid && ref.current) guard(ref.current);
    drawn.current = { origin, cards };
  });

  let dealt = 0;
  return (
    <div ref={ref} class="table" role="group" aria-label={t("the cards in play|Table")}>
      {cards.map((card, at) => (
        <Slot
          key={at}
          card={card}
          onPick={onPick}
          keyName={keys[at]}
          picked={Array.isArray(picked) ? picked.includes(card ?? "") : picked}
          hinted={hinted.includes(card ?? "")}
          wide={wide}
          style={styleOf(boxes[at])}
          guardsDeal={props.guardsDeal}
          dealDelayMs={card === drawn.current.cards[at] ? 0 : dealt++ * DEAL_STAGGER_MS}
        />
      ))}
    </div>
  );
}

function styleOf({ x, y, width, height }: Box) {
  const size = Math.min(width, height);
  return `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; --size: ${size}px`;
}

/** A ref for an element, and the size that it has. */
function useSpace() {
  const ref = useRef<HTMLDivElement>(null);
  const [space, setSpace] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSpace({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, space] as const;
}
