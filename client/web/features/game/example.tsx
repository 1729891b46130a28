// One example of a match, for as long as a person's first game of a variant lasts.

import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../base/buttons";
import { Dialog, DialogButton } from "../../base/dialog";
import { useMedia } from "../../base/hooks";
import { t } from "../../base/phrases";
import { Watched } from "../../base/watched";
import type { Room } from "../../model/room";
import { Example } from "../learn/variant-guide";

/** The variants whose example has done its work. */
const learnt = new Watched<string[]>("learnt");
/** A table with more extra cards than this needs all the room that there is. */
const SPARE_CARDS = 3;
/** Where the example would squeeze the cards, and so is behind a button. */
const CRAMPED = "(height < 700px) and (width < 560px), (height < 500px)";

const learn = (variant: string) => learnt.set([...new Set([...(learnt.get() ?? []), variant])]);

function needsExample({ settings: { variant }, isRunning }: Room) {
  return isRunning && variant !== "standard" && !learnt.get()?.includes(variant);
}

export function ExampleStrip({ room }: { room: Room }) {
  const { state, variant } = room;
  const isCramped = useMedia(CRAMPED) || state.table.length > variant.table_size + SPARE_CARDS;
  // After a game, the settings may already be those of the next.
  const played = useRef("");
  useLayoutEffect(() => {
    if (state.phase === "playing") played.current = variant.variant;
    if (state.phase === "over" && played.current) learn(played.current);
  }, [state.phase]);
  if (!needsExample(room) || isCramped) return null;
  return (
    <div class="worked" role="note" aria-label={t("Example")}>
      <Example variant={variant} />
      <IconButton
        icon="close"
        label={t("Hide the example")}
        onClick={() => learn(variant.variant)}
      />
    </div>
  );
}

export function ExampleButton({ room }: { room: Room }) {
  if (!useMedia(CRAMPED) || !needsExample(room)) return null;
  return (
    <DialogButton label={t("Example")}>
      {(close) => (
        <Dialog title={t("Example")} onClose={close}>
          <div class="example felt">
            <Example variant={room.variant} />
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
}
