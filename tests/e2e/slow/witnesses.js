// Players who check that a server that died has lost nothing that it showed them.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { findMatches, keyOf } from "../../support/cards.js";
import { getAll, getJson } from "../../support/http.js";
import { newRoom } from "../../support/player.js";
import { inStep } from "../play.js";

const setsIn = (state) => state.players.reduce((sum, { sets }) => sum + sets, 0);
const takenIn = (state) => state.events.filter(({ kind }) => kind === "set_taken");
const describeTake = ({ player, cards }) => `${player}: ${keyOf(cards)}`;
const ignoreLostSocket = (error) => (error.closure ? undefined : Promise.reject(error));

/** Two people who play without rest, and remember all that they were shown. */
export class Witnesses {
  /** Every state that either saw, by its `seq`. */
  shown = new Map();
  /** The claim that had no answer when the server died. */
  unanswered;
  resent = 0;

  constructor(players) {
    this.players = players;
  }

  #remember() {
    for (const state of this.players.flatMap((player) => player.states)) {
      if (this.shown.has(state.seq))
        assert.deepEqual(state, this.shown.get(state.seq), "a seq was reused");
      this.shown.set(state.seq, state);
    }
    return [...this.shown.values()].sort((a, b) => a.seq - b.seq);
  }

  /** Only a game whose end was seen is followed by another, so every game's id is known. */
  async #step() {
    const mover = randomInt(2);
    const player = this.players[mover];
    const { state } = player;
    const [cards] = findMatches(state);
    if (state.phase !== "playing") {
      await player
        .ask({ type: "start", seen: state.seq })
        .then(({ ok }) => ok || this.players[0].must({ type: "start" }));
    } else if (cards) {
      this.unanswered = { mover, message: { type: "claim", cards, seen: state.seq } };
      await player.must(this.unanswered.message);
      this.unanswered = undefined;
    } else {
      await player.must({ type: "no_set", seen: state.seq });
    }
    await inStep(this.players);
  }

  async playUntilKilled() {
    try {
      for (;;) await this.#step();
    } catch (error) {
      await ignoreLostSocket(error);
    }
    await Promise.all(this.players.map((player) => player.closed()));
  }

  async comeBack(server) {
    const last = this.#remember().at(-1);
    for (const [i, player] of this.players.entries()) {
      this.players[i] = await server.rejoin(player);
      assert.deepEqual([this.players[i].id, this.players[i].token], [player.id, player.token]);
    }
    const [now] = await inStep(this.players);
    assert.ok(this.players[0].states[0].seq > last.seq);
    // One move was under way at most, and may have been stored though it was never shown.
    if (last.phase === "playing") {
      const unseen = setsIn(now) - setsIn(last);
      assert.ok(unseen === 0 || (unseen === 1 && this.unanswered), `${unseen} sets appeared`);
      if (unseen === 0)
        last.table.forEach((card, slot) => card && assert.equal(now.table[slot], card));
      now.players.forEach(({ score }, i) => assert.ok(score >= last.players[i].score));
      await this.#claimAgain(setsIn(last));
    } else if (now.phase === "playing") {
      assert.equal(setsIn(now), 0);
    } else {
      assert.deepEqual([now.game, now.winners], [last.game, last.winners]);
    }
    this.unanswered = undefined;
  }

  async #claimAgain(setsBefore) {
    if (!this.unanswered) return;
    const { mover, message } = this.unanswered;
    const wasShown = this.#remember().some(
      (state) => state.seq > message.seen && takenIn(state).length > 0,
    );
    const reply = await this.players[mover].ask(message);
    if (!reply.ok) this.resent++;
    const [now] = await inStep(this.players);
    assert.equal(setsIn(now), wasShown ? setsBefore : setsBefore + 1, JSON.stringify(reply));
  }

  /** Finishes the last game, and holds the server's history to what was shown. */
  async audit({ url }) {
    while (this.players[0].state.phase !== "over") await this.#step();
    const games = new Map();
    let taken = [];
    for (const state of this.#remember()) {
      taken.push(...takenIn(state).map(describeTake));
      if (state.phase !== "over" || games.has(state.game)) continue;
      games.set(state.game, { final: state, taken });
      taken = [];
    }
    for (const [game, { final, taken }] of games) {
      const replay = await getJson(url, `/v1/games/${game}`);
      const stored = replay.steps.filter(({ cards }) => cards).map(describeTake);
      assert.deepEqual(
        stored.filter((take) => taken.includes(take)),
        taken,
      );
      assert.equal(stored.length, setsIn(final));
      const results = ({ players }) =>
        players.map(({ id, score, sets }) => [id, score, sets]).sort();
      assert.deepEqual(results(replay), results(final));
    }
    for (const { token, state } of this.players) {
      const history = await getAll(url, "/v1/me/games?limit=100", token);
      assert.deepEqual(history.map(({ game }) => game).sort(), [...games.keys()].sort());
      const { standings } = await getJson(url, "/v1/me", token);
      assert.equal(
        standings.find(({ variant }) => variant === state.settings.variant).games,
        games.size,
      );
    }
    return games.size;
  }
}

/** Makes room after room until the server dies, and returns those who were welcomed. */
export async function arriveUntilKilled(server) {
  const welcomed = [];
  for (;;) {
    const player = await server.connect(newRoom()).catch(() => undefined);
    await player?.must({ type: "join", name: "Cy", create: {} }).catch(ignoreLostSocket);
    if (!player?.welcome) return welcomed;
    welcomed.push(player);
    player.drop();
  }
}
