// A list that keeps itself up to date, but never while someone is about to press something in it.

import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PageHead } from "../base/blocks";
import { Button, classes } from "../base/buttons";
import { useTimeout } from "../base/hooks";
import type { Polled } from "./polling";

/** For this long after a touch, a key or a scroll, the list counts as in use. */
const IN_USE_MS = 8000;
/** A press this soon after rows have changed was aimed at what was there before. */
const SETTLING_MS = 600;

/** What a row shows. It has a `title` or a `text`. */
export type Entry = { key: string } & Partial<
  Record<"title" | "text" | "tags" | "note" | "details" | "buttons", ComponentChildren>
>;
type Props<T> = ComponentProps<typeof PageHead> & {
  latest?: Polled<{ items: T[]; caption: string }>;
  entryOf: (item: T) => Entry;
};

/** Its children are the controls that choose what is listed. */
export function SteadyList<T>({ title, lead, latest, entryOf, children }: Props<T>) {
  const rows = useRef<HTMLUListElement>(null);
  const usedAt = useRef(-Infinity);
  const [shown, setShown] = useState<typeof latest>();
  const [isSettling, setSettling] = useState(false);
  useTimeout(isSettling ? SETTLING_MS : null, () => setSettling(false));
  const entries = shown?.answer.items.map(entryOf) ?? [];
  const isBehind = JSON.stringify(latest?.answer) !== JSON.stringify(shown?.answer);

  const focusRows = () => rows.current?.focus({ preventScroll: true });
  const catchUp = () => {
    // If the row with the focus goes, the list takes it, where Enter does nothing.
    const focused = entries.find((_, nth) => rows.current?.children[nth].matches(":focus-within"));
    if (focused && !latest?.answer.items.some((it) => entryOf(it).key === focused.key)) focusRows();
    setShown(latest);
    if (isBehind) setSettling(true);
  };
  useLayoutEffect(() => {
    if (latest?.cause !== shown?.cause || !isInUse(rows.current, usedAt.current)) catchUp();
  }, [latest]);

  const noteUse = () => (usedAt.current = Date.now());
  const showChanges = () => {
    catchUp();
    focusRows();
  };
  return (
    <div class="stack">
      <PageHead title={title} lead={lead} />
      {children && <div class="row">{children}</div>}
      <div class="list-head line">
        <p class="muted">{shown?.answer.caption ?? "Loading…"}</p>
        {isBehind && (
          <Button class="quiet gold" onClick={showChanges}>
            Show changes
          </Button>
        )}
      </div>
      <ul
        ref={rows}
        class={classes("rows stack", isSettling && "settling")}
        tabIndex={-1}
        onPointerDown={noteUse}
        onPointerMove={noteUse}
        onTouchMove={noteUse}
        onWheel={noteUse}
        onKeyDown={noteUse}
      >
        {entries.map(({ key, title, text, tags, note, details, buttons }) => (
          <li key={key} class="panel row">
            <div class="about">
              <div class="row">
                {title ? <h2>{title}</h2> : <p>{text}</p>}
                {tags}
              </div>
              <p class="muted">{note}</p>
              {details}
            </div>
            <div class="row">{buttons}</div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function isInUse(rows: HTMLElement | null, usedAt: number) {
  const selection = getSelection();
  return (
    Date.now() - usedAt < IN_USE_MS ||
    document.querySelector("dialog[open]") ||
    (matchMedia("(hover: hover)").matches && rows?.querySelector("button:hover")) ||
    (selection?.type === "Range" && rows?.contains(selection.anchorNode))
  );
}
