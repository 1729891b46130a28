// The blocks that pages are made of.

import type { ComponentChildren } from "preact";
import { number } from "./format";

type Titled = { title: ComponentChildren; children?: ComponentChildren };

/** A person's name, which keeps its own direction and which a browser must not translate. */
export function Name(props: { children: string; class?: string }) {
  return <bdi {...props} translate={false} />;
}

/** An address for someone to type, and so without its scheme. */
export function Address({ of }: { of: string }) {
  return (
    <b class="address" dir="ltr" translate={false}>
      {of.replace(/^\w+:\/\//, "")}
    </b>
  );
}

type HeadProps = Titled & { lead?: ComponentChildren };

export function PageHead({ title, lead, children }: HeadProps) {
  return (
    <div class="page-head">
      <h1>{title}</h1>
      {lead && <p class="lead">{lead}</p>}
      {children}
    </div>
  );
}

type HeroProps = Titled & { eyebrow?: string; text: ComponentChildren; art?: ComponentChildren };

/** A page's opening. Its children are the one thing to do there. */
export function Hero({ eyebrow, title, text, art = <CardBacks />, children }: HeroProps) {
  return (
    <section class="hero felt">
      <div class="stack">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h1>{title}</h1>
        <p>{text}</p>
        <div class="row">{children}</div>
      </div>
      {art}
    </section>
  );
}

export function Panel({ title, children }: Titled) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Figures by their names. */
export function FigureRow({ figures }: { figures: Record<string, string | number> }) {
  return (
    <dl class="figure-row">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === "number" ? number(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CardBacks() {
  return (
    <div class="fan">
      <div class="card-back" />
      <div class="card-back" />
      <div class="card-back" />
    </div>
  );
}
