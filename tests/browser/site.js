// A real server and a real Chromium for the tests of one file.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { deckStarting, VARIANTS } from "../support/cards.js";
import { newRoom, Player } from "../support/player.js";
import { startServer } from "../support/server.js";
import { PATIENCE_MS } from "../support/wait.js";
import { Tab } from "./tab.js";

/** Under any name but localhost, plain HTTP is not a secure context: as in a home or a classroom. */
const HOST = "tercet.test";

const FULL_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The same engine without the browser around it, which takes a third of the work to open a tab. */
const HEADLESS_SHELL = "chromium-headless-shell";

/** Each profile would start two more processes for an address bar. This list replaces Playwright's. */
const FEATURES_OFF = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "Translate",
];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Options for a page whose clock the test can stop and move, by `Tab.stopClock` and `page.clock`. */
export const OWN_CLOCK = { prepare: (context) => context.clock.install() };

/** Options for a page that gets each message as `change(message)` leaves it. */
export const rewriting = (change) => ({
  prepare: (context) =>
    context.routeWebSocket(/v1/, (socket) =>
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        change(message);
        socket.send(JSON.stringify(message));
      }),
    ),
});

/** Starts the one in CHROMIUM, or else the first of these that is installed. */
function launchChromium(names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((directory) => join(directory, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Install chromium, or name it in CHROMIUM.");
  const rules = `MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: [
      `--host-resolver-rules=${rules}`,
      `--disable-features=${FEATURES_OFF}`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });
}

/** Starts a server, with its built-in client unless WEB_DIR names a folder that holds another. */
export function serve(args = [], env) {
  const webDir =
    process.env.WEB_DIR && !args.includes("--web-dir") ? ["--web-dir", process.env.WEB_DIR] : [];
  return startServer({ args: ["--no-rate-limits", "--min-set-ms", "0", ...webDir, ...args], env });
}

export class Site {
  #contexts = [];
  #players = [];
  #faults = [];

  async start(args, browsers = FULL_BROWSERS) {
    [this.server, this.browser] = await Promise.all([serve(args), launchChromium(browsers)]);
  }

  async stop() {
    await Promise.all([this.browser?.close(), this.server?.stop()]);
  }

  /** Closes what a test opened, and fails it if a page threw, broke the CSP or fetched from elsewhere. */
  async tidy() {
    for (const player of this.#players.splice(0)) player.drop();
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(this.takeFaults(), []);
  }

  /** What has gone wrong in the pages so far, for a test that expects it. */
  takeFaults() {
    return this.#faults.splice(0);
  }

  get origin() {
    return `http://${HOST}:${this.server.port}`;
  }

  /**
   * Opens a path in a browser profile of its own. `name` is a name that the person has chosen
   * before, `token` their key, `origin` another way to the server, `folded` that they have never
   * opened the settings, and the other options are Playwright's.
   */
  async open(path, { name, token, origin = this.origin, folded, prepare, ...options } = {}) {
    const stored = {
      ...(name && { identity: { name, token } }),
      ...(!folded && { "settings-open": true }),
    };
    const context = await this.browser.newContext({
      ...DESKTOP,
      baseURL: origin,
      reducedMotion: "reduce",
      ...options,
    });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.#faults.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.#faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(origin)) this.#faults.push(`Fetched ${request.url()}`);
    });
    await prepare?.(context);
    return Tab.open(context, path, stored);
  }

  /** Joins a room over the bare protocol. */
  async join(room, fields) {
    const player = await Player.join(this.server.url, room, {
      variants: Object.keys(VARIANTS),
      ...fields,
    });
    this.#players.push(player);
    return player;
  }

  /** A new room, made by Bob over the bare protocol. `top` is the top of its deck. */
  host({ top, ...settings } = {}) {
    const create = { ...settings, ...(top && { deck: deckStarting(top) }) };
    return this.join(newRoom(), { name: "Bob", create });
  }

  /** A running game between Ada, in a browser, and Bob, its host. */
  async duel(settings, options) {
    const bob = await this.host(settings);
    const ada = await this.open(`/r/${bob.room}`, { name: "Ada", ...options });
    await ada.seated();
    await bob.must({ type: "start" });
    await ada.playing();
    return { ada, bob };
  }

  /** Ada's browser, once the home page's Play has started a game. */
  async solo(options) {
    const ada = await this.open("/", { name: "Ada", ...options });
    await ada.press("Play");
    await ada.playing();
    return ada;
  }

  /** Lends a tab's seat to the bare protocol, which finishes its game sooner than clicks would. */
  async finishFor(tab) {
    await tab.playing();
    const alias = await this.join(tab.state.room, { token: tab.welcome.token });
    await alias.playOut();
    await tab.press("Play here instead");
    await tab.phase("over");
    return alias.state;
  }
}

/** A site that runs for the tests of the calling file. `args` go to the server. */
export function useSite(args) {
  const site = new Site();
  before(() => site.start(args, [HEADLESS_SHELL, ...FULL_BROWSERS]));
  afterEach(() => site.tidy());
  after(() => site.stop());
  return site;
}
