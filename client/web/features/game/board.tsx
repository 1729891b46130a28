// The cards in play: the table, and above it the chain or the matches found so far.

import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../base/announce";
import { number } from "../../base/format";
import { useMedia } from "../../base/hooks";
import { t } from "../../base/phrases";
import { CardRow } from "../../cards/art";
import { shortcutOf } from "../../cards/key-cap";
import { CHAIN_KEYS, TABLE_KEYS } from "../../cards/keys";
import { cardName } from "../../cards/look";
import { Slot, type OnPick } from "../../cards/slot";
import { CardTable } from "../../cards/table";
import type { Picks } from "../../model/picks";
import type { Room } from "../../model/room";
import type { Table } from "../../protocol/types";
import { GhostPanel } from "../race/ghost-panel";
import { ExampleStrip } from "./example";

const MOST_IN_FULL_SIZE = 8;

type BoardProps = { room: Room; picks: Picks; onPick: OnPick };

export function Board({ room, picks, onPick }: BoardProps) {
  const { state, variant } = room;
  const hinted = picks.hinted.value;
  useAnnouncedDeals(state.table);
  return (
    <>
      <ExampleStrip room={room} />
      {state.settings.ghost && <GhostPanel room={room} />}
      {variant.from_chain > 0 && (
        <div class="chain" role="group" aria-label={t("Chain")}>
          <p>
            {state.chain?.length
              ? t("Use {count, plural, one {# card} other {# cards}} from here", {
                  count: variant.from_chain,
                })
              : t("The chain starts here")}
          </p>
          {CHAIN_KEYS.slice(0, state.match_size).map((key, at) => (
            <Slot
              key={key}
              keyName={key}
              card={state.chain?.[at] ?? null}
              onPick={onPick}
              picked={picks.raised}
              hinted={hinted.includes(state.chain?.[at] ?? "")}
              wide
              guardsDeal
            />
          ))}
        </div>
      )}
      {variant.cardsStay && <Found room={room} />}
      <CardTable
        cards={state.table.length > 0 ? state.table : Array(variant.table_size).fill(null)}
        onPick={onPick}
        picked={picks.raised}
        hinted={hinted}
        opening={variant.table_size}
        spare={variant.more_cards}
        guardsDeal
      />
    </>
  );
}

/** Where the cards stay on the table: the matches that have been found, and how many have not. */
function Found({ room: { state, variant } }: { room: Room }) {
  const { found = [], matches_left = 0, match_size } = state;
  const blanks = variant.to_find
    ? Array.from({ length: variant.to_find - found.length }, (_, nth) =>
        number(found.length + nth + 1),
      )
    : [t("{count, plural, other {# to find}}", { count: matches_left })].filter(
        () => matches_left > 0,
      );
  // Its height is fixed, so that the table keeps its place. The more there are, the smaller they get.
  const total = found.length + matches_left;
  const [leastRows, leastAcross] = useMedia("(width < 560px)") ? [2, 3] : [1, 6];
  const rows = total > MOST_IN_FULL_SIZE ? leastRows + 1 : leastRows;
  const style = {
    "--cards": match_size,
    "--rows": rows,
    "--across": Math.max(leastAcross, Math.ceil(total / rows)),
  };
  return (
    <ol class="found" aria-label={t("Found so far")} style={style}>
      {found.map((cards) => (
        <li key={cards.join()}>
          <CardRow cards={cards} />
        </li>
      ))}
      {blanks.map((text) => (
        <li key={text} class="empty">
          {text}
        </li>
      ))}
    </ol>
  );
}

/** Tells a screen reader of each card that is dealt after the first table, with its key. */
function useAnnouncedDeals(table: Table) {
  const last = useRef(table);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = table;
    const dealt = table.flatMap((card, at) =>
      card && card !== before[at] ? `${shortcutOf(TABLE_KEYS[at])}, ${cardName(card)}` : [],
    );
    if (dealt.length === 0 || !before.some(Boolean)) return;
    announce(t("New on the table: {cards}.", { cards: dealt.join("; ") }));
  }, [table]);
}
