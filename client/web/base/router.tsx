// Moves between pages without a reload.

import { signal } from "@preact/signals";
import type { ComponentProps, TargetedMouseEvent } from "preact";
import { classes } from "./buttons";
import { noRepeat } from "./press";
import { currentPath, located } from "./site-path";
import { carryUnsaved } from "./storage";

/** What a page is given. `id` is the room, game or player that the path names. */
export type PageProps = { id: string; query: URLSearchParams };

let visits = 0;
const here = () => ({
  path: currentPath(),
  query: new URLSearchParams(location.search),
  number: visits++,
});

/** The page on show. Each visit has a new `number`, and its page starts afresh. */
export const visit = signal(here());

/** Ends the page on show, and opens the one that the address names. */
export function reopen() {
  carryUnsaved();
  visit.value = here();
}

export function navigate(path: string) {
  noRepeat();
  history.pushState(null, "", located(path));
  reopen();
}

/** Goes elsewhere in place of this page, which "Back" then skips. */
export function redirect(path: string) {
  history.replaceState(null, "", located(path));
  reopen();
}

/** Notes a page's own choices in its address, so that a reload or a shared link keeps them. */
export function replaceQuery(query: string) {
  history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
}

/** A link to a page of this site. Its `onClick` can hold the person back by `preventDefault`. */
export function Link({ href, onClick, ...props }: ComponentProps<"a"> & { href: string }) {
  const follow = (event: TargetedMouseEvent<HTMLAnchorElement>) => {
    if (props.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    onClick?.(event);
    if (event.defaultPrevented) return;
    event.preventDefault();
    navigate(href);
  };
  return <a {...props} href={located(href)} onClick={follow} />;
}

/** A link that looks like a `Button`, and takes the same classes. */
export function LinkButton(props: ComponentProps<typeof Link> & { class?: string }) {
  return <Link {...props} class={classes("button", props.class)} />;
}

addEventListener("popstate", reopen);
