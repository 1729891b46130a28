// The last hour's load: a plot for each measure, with a line for each server.

import { signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import type { Load, Measure, Sample } from "./api";
import { GONE_MS } from "./health";
import { figure, size, timeOfDay } from "./words";
import { MINUTE_MS } from "../base/format";

/** The style sheet has this many kinds of line. */
const INKS = 6;

type Scale = {
  measure: Measure;
  title: string;
  written: (value: number) => string;
  /** The lowest top of the scale, so that a trifle does not look like a peak. */
  least: number;
  /** Whether the figure over the plot is the servers' worst, and not their sum. */
  worst?: true;
};

const milliseconds = (ms: number) => `${figure(ms)} ms`;
const ofCore = (cores: number) => `${figure(100 * cores)}% of a core`;

const SCALES: Scale[] = [
  { measure: "connections", title: "Connections", written: figure, least: 10 },
  { measure: "rooms", title: "Rooms in use", written: figure, least: 10 },
  { measure: "claims", title: "Claims a second", written: figure, least: 1 },
  { measure: "commit_ms", title: "Time to save", written: milliseconds, least: 10, worst: true },
  { measure: "cpu", title: "Processor", written: ofCore, least: 0.1 },
  { measure: "memory", title: "Memory", written: size, least: 1e6 },
];

/** How far across the plots the pointer is, from 0 to 1. */
const across = signal<number | null>(null);
const timeAtPointer = (load: Load) => load.now - (1 - (across.value ?? 1)) * spanOf(load);

export function LoadPanel({ load }: { load: Load }) {
  const { servers } = load;
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>Load</h2>
        <p class="muted">
          {across.value === null ? "Now" : `At ${timeOfDay(timeAtPointer(load))}`}
          {servers.length > 1 && ", all servers"}
        </p>
      </div>
      <div class="plots columns">
        {SCALES.map((scale) => (
          <Plot {...scale} load={load} />
        ))}
      </div>
      <ul class="legend row" hidden={servers.length < 2}>
        {servers.map(({ name }, nth) => (
          <li>
            <Lines paths={["M0 50H100"]} firstInk={nth} /> {name}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Plot({ measure, title, written, least, worst, load }: Scale & { load: Load }) {
  const { now, servers } = load;
  const span = spanOf(load);
  const peak = Math.max(0, ...servers.flatMap(({ samples }) => samples.map((it) => it[measure])));
  const top = roundUp(Math.max(least, peak));
  const at = timeAtPointer(load);
  const values = servers.flatMap(
    ({ samples }) =>
      samples.findLast((it) => it.at <= at && at - it.at <= GONE_MS)?.[measure] ?? [],
  );
  const reading = worst ? Math.max(...values) : values.reduce((sum, value) => sum + value, 0);

  const stepTo = (sample: Sample, index: number, samples: Sample[]) => {
    const place = `${100 - (100 * (now - sample.at)) / span} ${100 - (100 * sample[measure]) / top}`;
    // The line breaks where the server was away, and a lone sample is a dot.
    return index > 0 && sample.at - samples[index - 1].at <= GONE_MS ? `L${place}` : `M${place}h0`;
  };
  const follow = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    across.value = Math.min(1, Math.max(0, (clientX - left) / width));
  };
  return (
    <figure>
      <figcaption>
        <small class="muted">{title}</small>
        <b>{values.length > 0 ? written(reading) : "–"}</b>
      </figcaption>
      <div
        class={across.value === null ? "area" : "area pointed"}
        style={{ "--across": `${100 * (across.value ?? 1)}%` }}
        role="img"
        aria-label={`${title}: at most ${written(peak)} on one server since ${timeOfDay(now - span)}`}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={() => (across.value = null)}
      >
        <div class="axis top">{written(top)}</div>
        <Lines paths={servers.map(({ samples }) => samples.map(stepTo).join(""))} />
      </div>
      <div class="axis" aria-hidden="true">
        <span>{timeOfDay(now - span)}</span>
        <span>{timeOfDay(now)}</span>
      </div>
    </figure>
  );
}

function Lines({ paths, firstInk = 0 }: { paths: string[]; firstInk?: number }) {
  return (
    <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {paths.map((path, nth) => (
        <path class={`ink-${(firstInk + nth) % INKS}`} d={path} />
      ))}
    </svg>
  );
}

/** An hour, or for a server that has just started, as many five minutes as it has run. */
function spanOf({ now, servers }: Load) {
  const age = now - Math.min(now, ...servers.map(({ samples }) => samples[0]?.at ?? now));
  return Math.min(60, 5 * Math.max(1, Math.ceil(age / MINUTE_MS / 5))) * MINUTE_MS;
}

/** To the next of 1, 2, 5, 10, 20 and so on. */
function roundUp(value: number) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 5].find((step) => step * unit >= value) ?? 10);
}
