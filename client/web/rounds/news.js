// What one person needs to know between games: how they stand, and what happens to them next.

import { rich, t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { isPaused, nextRound, nextTablesOf, stageOf } from "./evening.js";
import {
  contenders,
  matchCount,
  names,
  ordinal,
  roundName,
  roundPoints,
  teamTag,
} from "./words.js";

/** @import { Session } from "../room/session.js" */
/** @import { Entrant, Standings } from "./shapes.js" */

/**
 * @param {Standings} standings
 * @param {Session} session
 */
export function news(standings, session) {
  const me = standings.players.find(({ id }) => id === session.me);
  const { round, rounds } = standings;
  const over =
    rounds > 1 ? t("Round {round} of {rounds} is over", { round, rounds }) : t("The round is over");
  const eyebrow =
    { end: t("Final standings"), break: over }[String(stageOf(standings))] ??
    roundName(round, rounds);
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
  return h(
    "p.own",
    h("b", t("decimal|{points} points", { points: roundPoints(points) })),
    " ",
    teamTag(team),
  );
}

/**
 * @param {Standings} standings
 * @param {Session} session
 * @param {Entrant} [me]
 */
function headline(standings, session, me) {
  const { running, scored, over, players } = standings;
  if (!running && !scored) return t("Ready to begin");
  if (running && isPaused(session)) return t("Paused");
  if (running && !session.isWatching && !me?.table && !session.seat) return latecomer(standings);
  if (me?.place && hasPlayed(standings, me)) {
    const shared = players.some(({ id, place }) => place === me.place && id !== me.id);
    if (over && me.place === 1) return shared ? t("You share the win!") : t("You win!");
    const [place, total] = [ordinal(me.place), players.length];
    if (over)
      return shared
        ? t("You came joint {place} of {total}", { place, total })
        : t("You came {place} of {total}", { place, total });
    return shared
      ? t("You are joint {place} of {total}", { place, total })
      : t("You are {place} of {total}", { place, total });
  }
  if (running) return me?.table ? t("Your table has finished") : t("The round is on");
  const leaders = contenders(standings).filter(({ place }) => place === 1);
  const count = leaders.length;
  if (count !== 1)
    return over
      ? t("{count, plural, other {# share the win}}", { count })
      : t("{count, plural, other {# share the lead}}", { count });
  const name = h("bdi", leaders[0].name);
  return over ? rich("{name} wins!", { name }) : rich("{name} leads", { name });
}

/** @param {Standings} standings */
function latecomer({ round, rounds }) {
  return round < rounds
    ? t("You play from round {round}", { round: round + 1 })
    : t("The last round has begun");
}

/**
 * @param {Standings} standings
 * @param {Session} session
 * @param {Entrant} [me]
 */
function outlook(standings, { state, isHost }, me) {
  const { running, over, tables = [], next_round_ms } = standings;
  const round = nextRound(standings);
  if (over) return "";
  if (running) {
    const count = tables.filter((table) => !table.over).length;
    return count > 0
      ? t("{count, plural, one {# table} other {# tables}} still playing", { count })
      : "";
  }
  if (next_round_ms !== undefined) return t("Round {round} begins by itself.", { round });
  if (isHost) return me ? "" : t("Start the next round when everyone is ready.");
  return rich("{name} starts round {round}.", { name: h("bdi", state.host_name), round });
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
  return [
    h("h2", t("Next: table {number}", { number: table.number })),
    h("p", rich("With {names}", { names: h("span", names(rivals)) })),
  ];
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
    rivals &&
      t("{place} of {total} at your table", {
        place: ordinal(own.place),
        total: result.players.length,
      }),
    matchCount(variant, own.sets),
    own.wrong > 0 &&
      t("{count, plural, one {# wrong claim} other {# wrong claims}}", { count: own.wrong }),
  ];
  return [
    h("div", h("h2", t("Your game")), h("p", facts.filter(Boolean).join(" · "))),
    // In a tab of its own, or the next round would begin without them.
    game && h("a.button", { href: `/g/${game}`, target: "_blank" }, t("Replay")),
  ];
}
