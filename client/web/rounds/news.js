// What one person needs to know between games: how they stand, and what happens to them next.

import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { isPaused, nextRound, nextTablesOf, stageOf } from "./evening.js";
import { names, ordinal, roundName, roundPoints, teamTag } from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Entrant, Standings } from "./shapes.js" */

/**
 * @param {Standings} standings
 * @param {Session} session
 */
export function news(standings, session) {
  const me = standings.players.find(({ id }) => id === session.me);
  const stage = stageOf(standings);
  const round = roundName(standings.round, standings.rounds);
  const eyebrow = { end: "Final standings", break: `${round} is over` }[String(stage)] ?? round;
  return [
    h("p.eyebrow", eyebrow),
    h("h2", headline(standings, session, me)),
    me && me.points !== null && hasPlayed(standings, me) && ownLine(me),
    h("p", outlook(standings, session, me)),
  ];
}

/** @param {Standings} standings @param {Entrant} me */
function hasPlayed({ running, scored }, { table }) {
  return running ? table !== undefined : Boolean(scored);
}

/** @param {Entrant} me */
function ownLine({ points, team }) {
  return h("p.own", h("b", `${roundPoints(points)} points`), " ", teamTag(team));
}

/**
 * @param {Standings} standings
 * @param {Session} session
 * @param {Entrant} [me]
 */
function headline(standings, session, me) {
  const { running, scored, over, players, teams } = standings;
  if (!running && !scored) return "Ready to begin";
  if (running && isPaused(session)) return "Paused";
  if (running && !session.isWatching && !me?.table && !session.seat) return latecomer(standings);
  if (me?.place && hasPlayed(standings, me)) {
    const shared = players.some(({ id, place }) => place === me.place && id !== me.id);
    if (over && me.place === 1) return shared ? "You share the win!" : "You win!";
    const place = `${shared ? "joint " : ""}${ordinal(me.place)} of ${players.length}`;
    return over ? `You came ${place}` : `You are ${place}`;
  }
  if (running) return me?.table ? "Your table has finished" : "The round is on";
  const field = teams?.map(({ team, place }) => ({ name: `Team ${team}`, place })) ?? players;
  const leaders = field.filter(({ place }) => place === 1);
  if (leaders.length === 1) return [h("bdi", leaders[0].name), over ? " wins!" : " leads"];
  return `${leaders.length} share the ${over ? "win" : "lead"}`;
}

/** @param {Standings} standings */
function latecomer({ round, rounds }) {
  return round < rounds ? `You play from round ${round + 1}` : "The last round has begun";
}

/**
 * @param {Standings} standings
 * @param {Session} session
 * @param {Entrant} [me]
 */
function outlook(standings, { state, isHost }, me) {
  const { running, over, tables = [], next_round_ms } = standings;
  const next = nextRound(standings);
  if (over) return "";
  if (running) {
    const playing = tables.filter((table) => !table.over).length;
    return playing > 0 ? `${counted(playing, "table")} still playing` : "";
  }
  if (next_round_ms !== undefined) return `Round ${next} begins by itself.`;
  if (isHost) return me ? "" : "Start the next round when everyone is ready.";
  return [h("bdi", state.host_name), ` starts round ${next}.`];
}

/**
 * Where this person sits next, and with whom.
 * @param {Standings} standings
 * @param {string} me
 */
export function nextTable(standings, me) {
  const table = nextTablesOf(standings).find(({ players }) => players.some(({ id }) => id === me));
  const rivals = table?.players.filter(({ id }) => id !== me) ?? [];
  if (!table || rivals.length === 0 || standings.over) return null;
  return [h("h2", `Next: table ${table.number}`), h("p", "With ", names(rivals))];
}

/**
 * How this person's own game went.
 * @param {Session} session
 */
export function ownGame({ state: { result, game }, me, variant }) {
  const own = result?.players.find(({ id }) => id === me);
  if (!result || !own) return null;
  const rivals = result.players.length > 1;
  const facts = [
    rivals && `${ordinal(own.place)} of ${result.players.length} at your table`,
    counted(own.sets, variant.noun),
    own.wrong > 0 && counted(own.wrong, "wrong claim"),
  ];
  return [
    h("div", h("h2", "Your game"), h("p", facts.filter(Boolean).join(" · "))),
    // In a tab of its own, or the next round would begin without them.
    game && h("a.button", { href: `/g/${game}`, target: "_blank" }, "Replay"),
  ];
}
