// Who is here, with their scores and lag, and the host's say over them.

import { OPPONENT_OPTIONS } from "../games/catalogue.js";
import { levelOf } from "../games/variants.js";
import { button, h, redraw } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { points } from "../ui/format.js";
import { iconButton } from "../ui/icons.js";
import { animate } from "../ui/motion.js";
import { prefer, preferences } from "../ui/preferences.js";
import { guardOnChange, noRepeat } from "../ui/press.js";
import { avatar } from "./avatar.js";
import { askForName } from "./on-demand.js";
import { removePlayer } from "./warnings.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

const SLOW_MS = 150;

export class Roster {
  #session;
  #list = h("ul.players", { "aria-label": "Players", tabindex: 0 });
  #watchers = h("div.watchers");
  /** @type {Map<string, Row>} */
  #rows = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const addBot = botForm(session);
    this.element = h("section.roster", h("h2", "Players"), this.#list, this.#watchers, addBot);
    session.observe(() => {
      this.#drawPlayers();
      this.#drawWatchers();
      addBot.hidden = !session.isHost || session.isRoundOn;
    });
  }

  /** Where a player's sets fly to. @param {string} id */
  placeOf(id) {
    const secret = this.#session.isInTheDark && id !== this.#session.me;
    return (secret ? undefined : this.#rows.get(id)?.element) ?? this.element;
  }

  #drawPlayers() {
    const { players, me } = this.#session;
    for (const [id, row] of this.#rows) {
      if (players.some((player) => player.id === id)) continue;
      row.element.remove();
      this.#rows.delete(id);
    }
    // One's own row comes first, so that it is in view however many play.
    const rank = (/** @type {Player} */ player) => (player.id === me ? 1e9 : (player.score ?? 0));
    for (const [index, player] of [...players].sort((a, b) => rank(b) - rank(a)).entries()) {
      const row = this.#rows.get(player.id) ?? new Row();
      this.#rows.set(player.id, row);
      row.draw(player, this.#session);
      guardOnChange(row.element, index);
      const there = this.#list.children[index] ?? null;
      if (there !== row.element) this.#list.insertBefore(row.element, there);
    }
  }

  #drawWatchers() {
    const session = this.#session;
    const { watching, spectators } = session.presence;
    this.#watchers.hidden = watching === 0;
    redraw(this.#watchers, [watching, spectators, session.isMaker], () => [
      h("span.muted", `${watching} watching:`),
      spectators.map((person) => h("span.tag", h("bdi", person.name), control(person, session))),
    ]);
  }
}

class Row {
  #who = h("div.who");
  #lag = h("span.lag");
  #score = h("b.score");
  #control = h("span.control");
  element = h("li.player", this.#who, this.#lag, this.#score, this.#control);

  /**
   * @param {Player} player
   * @param {Session} session
   */
  draw(player, session) {
    const { id, name, score, connected } = player;
    const role = roleOf(player, session);
    const doing = activityOf(player, session);
    this.element.classList.toggle("me", id === session.me);
    this.element.classList.toggle("away", !connected);
    redraw(this.#who, [name, role, doing], () => [
      avatar(player),
      h("bdi.name", { title: name }, name),
      doing ? h("span.doing", doing) : h("span.role", role),
    ]);
    redraw(this.#control, [name, session.isHost, session.isMaker], () => control(player, session));

    const lag = connected && !player.bot ? session.presence.lag_ms[id] : undefined;
    this.#lag.textContent = lag === undefined ? "" : `${Math.round(lag)} ms`;
    this.#lag.title = "Round trip to the server";
    this.#lag.classList.toggle("slow", (lag ?? 0) >= SLOW_MS);

    if (this.#score.textContent === points(score)) return;
    this.#score.textContent = points(score);
    animate(this.#score, { scale: [1.6, 1] }, { duration: 400 });
  }
}

/** @param {Player} player @param {Session} session */
function roleOf({ id, bot, rival, program, team }, { me, state, variant }) {
  return [
    id === me && "You",
    id === state.host && !state.quick_match && (state.standing_in ? "Stand-in host" : "Host"),
    bot && (rival ? "Computer · matches you" : `${paceOf(bot)} a ${variant.noun}`),
    program && "Program",
    team && `Team ${team}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} level @returns {string} such as "6 to 10 s" */
export function paceOf(level) {
  const { earliest_ms, latest_ms } = levelOf(level);
  const [from, to] = [earliest_ms, latest_ms].map((ms) => Math.round((ms ?? 0) / 1000));
  return `${from} to ${to} s`;
}

/** @param {Player} player @param {Session} session */
function activityOf(player, { state, variant }) {
  if (!player.connected) return "Away";
  if (player.id === state.caller) return "Set!";
  if (player.sitting_out) return "Sitting out";
  return player.voted ? `No ${variant.noun}` : "";
}

/**
 * @param {{id: string, name: string, bot?: string}} person
 * @param {Session} session
 */
function control({ id, name, bot }, session) {
  if (id === session.me) return iconButton("edit", "Change your name", () => askForName(session));
  if (!(bot ? session.isHost : session.isMaker)) return null;
  return iconButton("close", `Remove ${name}`, () => removePlayer(session, { id, name, bot }));
}

/** @param {Session} session */
function botForm(session) {
  const levels = select(
    OPPONENT_OPTIONS,
    preferences.level,
    (level) => level === "rival" || prefer({ level }),
  );
  levels.setAttribute("aria-label", "Level of the computer player");
  const add = () => {
    noRepeat();
    return session.send({ type: "add_bot", level: levels.value });
  };
  return h("div.line.add-bot", levels, button("", "Add computer", add));
}
