// The last hour's load: a plot for each measure, with a line for each server.

import { fill, h, svg, withVariables } from "../ui/dom.js";
import { GONE_MS } from "./health.js";
import { figure, size, timeOfDay } from "./words.js";

/** @import { Load, Measure, Sample, Server } from "./api.js" */
/** @typedef {{measure: Measure, title: string, written: (value: number) => string, least: number, slowest?: boolean}} Plot */

const MINUTE_MS = 60_000;
/** The style sheet has this many kinds of line. */
const INKS = 6;

/**
 * `least` is the lowest top of a scale, so that a trifle does not look like a peak. The figure
 * over a plot is the servers' sum, or with `slowest` their worst.
 * @type {Plot[]}
 */
const PLOTS = [
  { measure: "connections", title: "Connections", written: figure, least: 10 },
  { measure: "rooms", title: "Rooms in use", written: figure, least: 10 },
  { measure: "claims", title: "Claims a second", written: figure, least: 1 },
  {
    measure: "commit_ms",
    title: "Time to save",
    written: (ms) => `${figure(ms)} ms`,
    least: 10,
    slowest: true,
  },
  {
    measure: "cpu",
    title: "Processor",
    written: (cores) => `${figure(100 * cores)}% of a core`,
    least: 0.1,
  },
  { measure: "memory", title: "Memory", written: size, least: 1e6 },
];

export function loadPanel() {
  const [caption, legend] = [h("p.muted"), h("ul.legend")];
  const plots = PLOTS.map((plot) => plotOf(plot, point));
  /** @type {Load | undefined} */
  let shown;
  /** How far across the plots the pointer is, from 0 to 1. @type {number | undefined} */
  let pointed;

  /** @param {number | undefined} across */
  function point(across) {
    pointed = across;
    if (!shown) return;
    const at = shown.now - (1 - (across ?? 1)) * spanOf(shown);
    const samples = shown.servers.flatMap((server) => sampleAt(server, at) ?? []);
    const when = across === undefined ? "Now" : `At ${timeOfDay(at)}`;
    fill(caption, when, shown.servers.length > 1 && ", all servers");
    for (const plot of plots) plot.read(samples, across);
  }

  return {
    element: h(
      "section.panel.stack",
      h("div.row.spread", h("h2", "Load"), caption),
      h(
        "div.plots",
        plots.map(({ element }) => element),
      ),
      legend,
    ),
    /** @param {Load} load */
    show(load) {
      shown = load;
      for (const plot of plots) plot.draw(load);
      legend.hidden = load.servers.length < 2;
      fill(
        legend,
        load.servers.map(({ name }, nth) => h("li", lines([line(nth, "M0 50H100")]), name)),
      );
      point(pointed);
    },
  };
}

/** @param {Plot} plot @param {(across: number | undefined) => void} point */
function plotOf({ measure, title, written, least, slowest }, point) {
  const [reading, axis, drawing] = [h("b"), h("div.axis", { "aria-hidden": "true" }), h("div")];
  const area = h("div.area", { role: "img", "aria-label": title }, drawing);
  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = area.getBoundingClientRect();
    point(Math.min(1, Math.max(0, (clientX - left) / width)));
  };
  area.addEventListener("pointerdown", follow);
  area.addEventListener("pointermove", follow);
  area.addEventListener("pointerleave", () => point(undefined));

  return {
    element: h("figure", h("figcaption", h("span.muted", title), reading), area, axis),
    /** @param {Load} load */
    draw(load) {
      const { now, servers } = load;
      const span = spanOf(load);
      const peaks = servers.map(({ samples }) => Math.max(...samples.map((it) => it[measure])));
      const peak = Math.max(0, ...peaks);
      const top = roundUp(Math.max(least, peak));
      const paths = servers.map(({ samples }, nth) => {
        const steps = samples.map((sample, index) => {
          const place = `${100 - (100 * (now - sample.at)) / span} ${100 - (100 * sample[measure]) / top}`;
          // The line breaks where the server was away, and a lone sample is a dot.
          const joined = index > 0 && sample.at - samples[index - 1].at <= GONE_MS;
          return joined ? `L${place}` : `M${place}h0`;
        });
        return line(nth, steps.join(""));
      });
      fill(drawing, h("span.top", written(top)), lines(paths));
      fill(axis, h("span", timeOfDay(now - span)), h("span", timeOfDay(now)));
      const summary = `${title}: at most ${written(peak)} on one server since ${timeOfDay(now - span)}`;
      area.setAttribute("aria-label", summary);
    },
    /** @param {Sample[]} samples one of each server @param {number | undefined} across */
    read(samples, across) {
      const values = samples.map((sample) => sample[measure]);
      const whole = slowest ? Math.max(...values) : values.reduce((sum, value) => sum + value, 0);
      fill(reading, values.length > 0 ? written(whole) : "–");
      area.classList.toggle("pointed", across !== undefined);
      withVariables(area, { across: `${100 * (across ?? 1)}%` });
    },
  };
}

/** @param {SVGElement[]} paths */
function lines(paths) {
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg.lines", frame, paths);
}

/** @param {number} nth server @param {string} d */
function line(nth, d) {
  return svg(`path.ink-${nth % INKS}`, { d });
}

/** An hour, or for a server that has just started, as many five minutes as it has run. */
function spanOf(/** @type {Load} */ { now, servers }) {
  const age = now - Math.min(now, ...servers.map(({ samples }) => samples[0]?.at ?? now));
  return Math.min(60, 5 * Math.max(1, Math.ceil(age / MINUTE_MS / 5))) * MINUTE_MS;
}

/** @param {Server} server @param {number} at */
function sampleAt({ samples }, at) {
  return samples.findLast((sample) => sample.at <= at && at - sample.at <= GONE_MS);
}

/** @param {number} value @returns the next of 1, 2, 5, 10, 20… */
function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 5].find((step) => step * unit >= value) ?? 10);
}
