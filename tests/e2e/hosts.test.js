// What belongs to a room's maker, to a stand-in, and to anyone who was there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECK } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { assertNotAllowed, begin, gather, serve, suite } from "./fixture.js";

const DOOR = "host_starts code real_names programs approval public locked chat hide_scores";

suite("a room", () => {
  test("lets a stand-in pause, but not change who may enter, see or say what", async (t) => {
    const [ada, bo] = await begin(await serve(t), {}, ["Ada", "Bo"]);
    await ada.close();
    const { settings } = await bo.until(({ host }) => host === bo.id);
    for (const type of ["pause", "resume"]) await bo.must({ type });
    for (const name of DOOR.split(" ")) {
      const change = { type: "configure", settings: { [name]: !settings[name] } };
      assertNotAllowed(await bo.ask(change), "not_maker");
    }
  });

  test("that is locked lets its maker back in after leaving, as its host", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, {}, ["Ada", "Bo"]);
    await ada.must({ type: "configure", settings: { locked: true } });
    await ada.must({ type: "leave" });
    assert.equal((await server.rejoin(ada)).state.host, ada.id);
  });

  test("shows its past games to a spectator who has gone", async (t) => {
    const server = await serve(t);
    const people = ["Ada", { name: "Eve", watch: true }];
    const [ada, eve] = await begin(server, { deck: DECK, first_to: 1 }, people);
    const { game } = await ada.playOut();
    await eve.must({ type: "leave" });
    const { items } = await getJson(server.url, `/v1/rooms/${ada.room}/history`, eve.token);
    assert.equal(items[0].players[0].game, game);
  });
});
