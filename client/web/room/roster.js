// Who is here, with their scores and lag, and the host's say over them.

import { OPPONENT_OPTIONS } from "../games/catalogue.js";
import { levelOf } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { teamName } from "../rounds/words.js";
import { button, h, redraw } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { points } from "../ui/format.js";
import { iconButton } from "../ui/icons.js";
import { animate } from "../ui/motion.js";
import { prefer, preferences } from "../ui/preferences.js";
import { guardOnChange, noRepeat } from "../ui/press.js";
import { avatar } from "./avatar.js";
import { isMutedByHost } from "./mutes.js";
import { askForName, personButton } from "./on-demand.js";
import { removePlayer } from "./warnings.js";

/** @import { Player } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

const SLOW_MS = 150;

export class Roster {
  #session;
  #list = h("ul.players", { "aria-label": t("Players"), tabindex: 0 });
  #watchers = h("div.watchers");
  /** @type {Map<string, Row>} */
  #rows = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const addBot = botForm(session);
    this.element = h("section.roster", h("h2", t("Players")), this.#list, this.#watchers, addBot);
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
    redraw(this.#watchers, [watching, spectators], () => [
      h("span.muted", t("{count, plural, other {# watching:}}", { count: watching })),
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
    redraw(this.#control, [name, session.isHost], () => control(player, session));

    const lag = connected && !player.bot ? session.presence.lag_ms[id] : undefined;
    this.#lag.textContent = lag === undefined ? "" : t("{ms} ms", { ms: Math.round(lag) });
    this.#lag.title = t("Round trip to the server");
    this.#lag.classList.toggle("slow", (lag ?? 0) >= SLOW_MS);

    if (this.#score.textContent === points(score)) return;
    this.#score.textContent = points(score);
    animate(this.#score, { scale: [1.6, 1] }, { duration: 400 });
  }
}

/** @param {Player} player @param {Session} session */
function roleOf({ id, bot, rival, program, team }, session) {
  const {
    me,
    state,
    variant: { noun },
  } = session;
  return [
    id === me && t("You"),
    id === state.host && !state.quick_match && (state.standing_in ? t("Stand-in host") : t("Host")),
    bot &&
      (rival ? t("Computer · matches you") : t("{pace} a {noun}", { pace: paceOf(bot), noun })),
    program && t("Program"),
    team && teamName(team),
    isMutedByHost(id, session)
      ? t("by the host|Muted")
      : session.mutes.has(id) && t("Muted for you"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} level @returns {string} such as "6 to 10 s" */
export function paceOf(level) {
  const { earliest_ms, latest_ms } = levelOf(level);
  const [from, to] = [earliest_ms, latest_ms].map((ms) => Math.round((ms ?? 0) / 1000));
  return t("{from} to {to} s", { from, to });
}

/** @param {Player} player @param {Session} session */
function activityOf(player, { state, variant }) {
  if (!player.connected) return t("Away");
  if (player.id === state.caller) return t("Set!");
  if (player.sitting_out) return t("Sitting out");
  return player.voted ? t("No {noun}", { noun: variant.noun }) : "";
}

/**
 * @param {{id: string, name: string, bot?: string}} person
 * @param {Session} session
 */
function control({ id, name, bot }, session) {
  if (id === session.me)
    return iconButton("edit", t("Change your name"), () => askForName(session));
  if (!bot) return personButton(session, { id, name });
  if (!session.isHost) return null;
  return iconButton("close", t("Remove {name}", { name }), () =>
    removePlayer(session, { id, name, bot }),
  );
}

/** @param {Session} session */
export function botForm(session) {
  const levels = select(
    OPPONENT_OPTIONS,
    preferences.level,
    (level) => level === "rival" || prefer({ level }),
  );
  levels.setAttribute("aria-label", t("Level of the computer player"));
  const add = () => {
    noRepeat();
    return session.send({ type: "add_bot", level: levels.value });
  };
  return h("div.line.add-bot", levels, button("", t("Add computer"), add));
}
