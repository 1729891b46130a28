// The frame around every page.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { focusOn } from "../../base/announce";
import { CardBacks } from "../../base/blocks";
import { stopMotion } from "../../base/motion";
import { t } from "../../base/phrases";
import { answered } from "../../base/press";
import { LinkButton } from "../../base/router";
import { Notices } from "../notices/notices";
import { SiteHeader } from "./header";

let isFirstScreen = true;

/** For a component that fills the window: names the tab, and starts the reader at the top. */
export function useScreen(title: string) {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tercet` : "Tercet";
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    answered();
    // A screen reader is not told of a move without a reload, unless focus moves too.
    const start = document.querySelector<HTMLElement>("#page h1") ?? document.querySelector("main");
    if (!isFirstScreen) focusOn(start);
    isFirstScreen = false;
    return stopMotion;
  }, []);
}

type PageProps = { title: string; children?: ComponentChildren };

/** A page below the site's header. */
export function Page({ title, children }: PageProps) {
  useScreen(title);
  return (
    <>
      <SiteHeader />
      <main class="page">
        <Notices />
        {children}
      </main>
    </>
  );
}

/** Says what is wrong. Its children are the ways forward, and going home is always one more. */
export function NoticePage({ title, text, children }: PageProps & { text: ComponentChildren }) {
  return (
    <Page key={title} title={title}>
      <div class="notice stack">
        <CardBacks />
        <h1>{title}</h1>
        <p class="lead">{text}</p>
        <div class="row">
          {children}
          <LinkButton href="/">{t("Home page")}</LinkButton>
        </div>
      </div>
    </Page>
  );
}
