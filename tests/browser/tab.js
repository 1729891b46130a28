import assert from "node:assert/strict";
import { findMatches } from "../support/cards.js";
import { eventually } from "../support/wait.js";

/** Counts the presses that get past the page's gate, which stands before the document. */
function countPresses() {
  window.presses = Math.random();
  const count = ({ type, target }) => {
    if (type === "click" || target.closest(".slot")) window.presses++;
  };
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, count, true);
}

function store(values) {
  // Some tests forbid storage.
  try {
    for (const [name, value] of Object.entries(values)) {
      localStorage.setItem(`tercet.${name}`, JSON.stringify(value));
    }
  } catch {
    return;
  }
}

/** One browser tab, used as a person would use it. */
export class Tab {
  /** The latest state that the server sent to it. */
  state;
  welcome;
  /** Every message that it sent. */
  sent = [];

  /** `stored` is what the page finds in local storage when it first loads. */
  static async open(context, path, stored = {}) {
    const tab = new Tab(await context.newPage());
    await tab.page.addInitScript(countPresses);
    // Playwright's own `storageState` would start a second page, and a process for it.
    const script = await tab.page.addInitScript(store, stored);
    await tab.page.goto(path);
    await script.dispose();
    return tab;
  }

  constructor(page) {
    this.page = page;
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.sent.push(JSON.parse(payload)));
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === "state") this.state = message;
        if (message.type === "welcome") this.welcome = message;
      });
    });
  }

  /** Another tab of the same browser. */
  another(path) {
    return Tab.open(this.page.context(), path);
  }

  get me() {
    return this.state.players.find(({ id }) => id === this.welcome.player);
  }

  until(predicate) {
    return eventually(() => this.state && predicate(this.state) && this.state, String(predicate));
  }

  seated() {
    return this.page.locator("main.room").waitFor();
  }

  playing() {
    return this.phase("playing");
  }

  phase(name) {
    return this.page.locator(`main.room[data-phase="${name}"]`).waitFor();
  }

  /** Waits for some visible text within `selector`. */
  sees(text, selector = "#page") {
    return this.page.locator(selector).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for the screen reader to be told something. */
  hears(text) {
    return this.page.locator("#announcer").getByText(text).first().waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks once the page would take a press as meant: a script is quicker than any person. */
  async click(locator, options) {
    const heard = () => this.page.evaluate(() => window.presses).catch(() => NaN);
    await eventually(async () => {
      const before = await heard();
      await locator.click(options);
      if ((await heard()) !== before) return true;
      await this.#gone("[data-guarded]:hover");
    }, `a press on ${locator} to count`);
  }

  /** Waits until nothing on screen is too new to be pressed. */
  steady() {
    return this.#gone("[data-guarded]");
  }

  /** Playwright's own waits either draw frame after frame, or look only twice a second. */
  #gone(selector) {
    const isGone = (it) => !document.querySelector(it);
    return eventually(() => this.page.evaluate(isGone, selector), `no ${selector}`);
  }

  /** From now on the page's time passes only by `page.clock`, which must have been installed. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1500);
  }

  /** How many messages of a type it has sent. */
  count(type) {
    return this.sent.filter((message) => message.type === type).length;
  }

  /** Makes the page ping, and waits for that, so that `sent` has all that came before. */
  async caughtUp() {
    const pings = this.count("ping");
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
    await eventually(() => this.count("ping") > pings);
  }

  press(name) {
    return this.click(this.button(name));
  }

  /** Starts a game from the home page. `opponent` is a level or "rival", and `variant` its name. */
  async launch({ rules = "classic", opponent, level = opponent, variant } = {}) {
    await this.press("More ways to play");
    await this.press(rules === "settle" ? "Settle" : "Classic");
    await this.press(opponent ? "Against the computer" : "On my own");
    if (level) await this.field("Level").selectOption(level);
    await this.press(variant ? "Play a variant" : "Start game");
    if (variant)
      await this.click(this.page.locator(".chooser b").getByText(variant, { exact: true }));
  }

  /** Hosts "a class", "a tournament" or "an arena" from the home page. */
  async host(format) {
    await this.press("More ways to play");
    await this.press(`Host ${format}`);
  }

  follow(name) {
    return this.click(this.page.getByRole("link", { name, exact: true }).first());
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  slot(card) {
    return this.page.locator(`#page .slot:has([data-card="${card}"])`);
  }

  /** Clicks cards, each once it has lain there long enough to be picked. */
  async pick(cards) {
    for (const card of cards) await this.click(this.slot(card));
  }

  /** The cards on screen, in slot order. */
  table() {
    return this.page
      .locator(".table .slot")
      .evaluateAll((slots) =>
        slots.map((slot) => slot.querySelector(".card")?.dataset.card ?? null),
      );
  }

  cardsIn(selector) {
    return this.page
      .locator(`${selector} .card`)
      .evaluateAll((cards) => cards.map((card) => card.dataset.card));
  }

  picked() {
    return this.cardsIn('#page .slot[aria-pressed="true"]');
  }

  /** Where each slot of the table is on screen. */
  boxes() {
    return this.page
      .locator(".table .slot")
      .evaluateAll((slots) => slots.map((slot) => slot.getBoundingClientRect().toJSON()));
  }

  /** Waits until `read` gives the expected value, and fails with the difference if it never does. */
  async shows(read, expected) {
    const same = async () => JSON.stringify(await read.call(this)) === JSON.stringify(expected);
    await eventually(same).catch(async () => assert.deepEqual(await read.call(this), expected));
  }

  /** Waits until the screen shows this table, with every card ready to be picked. */
  async showsTable(table) {
    await this.shows(this.table, table);
    await this.steady();
  }

  scoreOf(name) {
    return this.page.locator(".player", { hasText: name }).locator(".score").textContent();
  }

  /** Takes a match with the mouse, and waits for the verdict. Returns its cards. */
  async takeMatch() {
    await this.until(({ phase }) => phase === "playing");
    await this.showsTable(this.state.table);
    const [cards] = findMatches(this.state);
    const { sets } = this.me;
    await this.pick(cards);
    await this.until(() => this.me.sets === sets + 1);
    return cards;
  }

  /** Plays the running game to its end, saying "no set" where that is true. */
  async playOut() {
    await this.playing();
    while (this.state.phase === "playing") {
      const { table } = this.state;
      if (findMatches(this.state).length > 0) {
        await this.takeMatch();
      } else {
        await this.showsTable(table);
        await this.page.keyboard.press("0");
        await this.until((state) => state.table.join() !== table.join());
      }
    }
    await this.phase("over");
  }

  /** Waits for the QR code on screen to be the one that the server at `url` draws for `link`. */
  async showsQrOf(link, url) {
    const image = this.page.getByAltText("QR code");
    await eventually(() => image.evaluate((it) => it.naturalWidth > 0));
    const src = new URL(await image.getAttribute("src"), url);
    const headers = { Authorization: `Bearer ${this.welcome.token}` };
    const expected = await fetch(`${url}/v1/qr.svg`, { method: "POST", headers, body: link });
    assert.equal(await (await fetch(src)).text(), await expected.text());
  }

  /** Presses a button that copies, and returns what is then on the clipboard. */
  async copied(name) {
    await this.press(name);
    await this.button("Copied").waitFor();
    const area = await this.page.evaluateHandle(() => {
      const parent = document.querySelector("dialog[open]") ?? document.body;
      return parent.appendChild(document.createElement("textarea"));
    });
    await area.press("ControlOrMeta+v");
    const text = await area.inputValue();
    await area.evaluate((element) => element.remove());
    return text;
  }
}
