// What people in a room can do about each other: mute, approve and report.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHORT_TIMEOUT_MS, eventually } from "../support/wait.js";
import {
  assertNotAllowed,
  assertRefused,
  assertStatus,
  hasNotice,
  ofType,
  refusalOf,
} from "./checks.js";
import { publicId, serve, succeed, suite, times } from "./fixture.js";
import { AUTO, PAIR, begin, configure, gather, takeMatch } from "./play.js";
import { fieldOf, namesIn } from "./rows.js";

const mute = ({ id }, muted = true) => ({ type: "mute", player: id, muted });
const report = ({ id }, line) => ({ type: "report", player: id, line });
const HELLO = { type: "chat", text: "Hello" };

/** Chats, and returns the line's number. */
async function say(player, text) {
  await player.must({ type: "chat", text });
  return (await player.received((message) => message.text === text)).line;
}

/** Asks to join, and waits at the door. `answer` is the promise of the join's reply. */
async function knock(server, { room }, name, fields = {}) {
  const person = await server.connect(room);
  person.answer = person.ask({ type: "join", name, ...fields });
  // Some are still waiting when their test ends.
  person.answer.catch(() => {});
  await person.received(({ code }) => code?.startsWith("approval"));
  return person;
}

/** Waits until the latest list that a host was sent has these names, and returns it. */
const arrivals = (host, names) =>
  eventually(() => {
    const { people } = host.messages.findLast(ofType("arrivals")) ?? {};
    return String(people?.map(({ name }) => name)) === String(names) && people;
  }, `the arrivals ${names}`);

suite("a host's mute", () => {
  test("stops chat and renaming, but not play, until it is lifted", async (t) => {
    const [ada, bo] = await begin(await serve(t), AUTO, PAIR);
    await times(2, () => ada.must(mute(bo)));
    await bo.until(() => bo.me.muted);
    for (const message of [HELLO, { type: "rename", name: "Ada is mean" }]) {
      assertNotAllowed(await bo.ask(message), "muted");
    }
    await takeMatch(bo);
    await ada.must(mute(bo, false));
    await say(bo, "Sorry");
    assert.equal(bo.me.muted, undefined);
    assert.equal((await ada.received(ofType("chat"))).text, "Sorry");
  });

  test("is shown on a spectator too, and holds in that room alone", async (t) => {
    const server = await serve(t);
    const [ada, eve] = await gather(server, {}, ["Ada", { name: "Eve", watch: true }]);
    await ada.must(mute(eve));
    assertNotAllowed(await eve.ask(HELLO), "muted");
    await ada.received(({ spectators }) => spectators?.[0]?.muted);
    await (await gather(server, {}, [{ token: eve.token }]))[0].must(HELLO);
  });

  test("is the owner's alone, not a stand-in's, and is not for a computer", async (t) => {
    const [ada, bo, cy] = await gather(await serve(t), {}, ["Ada", "Bo", "Cy"]);
    await ada.must({ type: "add_bot", level: 1 });
    assertNotAllowed(await bo.ask(mute(cy)), "not_host");
    for (const nobody of [ada.state.players.at(-1), { id: "p99" }]) {
      assertNotAllowed(await ada.ask(mute(nobody)), "no_such_player");
    }
    await ada.must(mute(bo));
    await ada.close();
    await bo.until(({ host }) => host === bo.id);
    for (const change of [mute(cy), mute(bo, false)]) {
      assertNotAllowed(await bo.ask(change), "not_maker");
    }
  });
});

suite("approval", () => {
  test("shows a newcomer nothing until the host lets them in, or turns them away", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { approval: true });
    const bo = await knock(server, ada, "Bo");
    const eve = await knock(server, ada, "Eve", { watch: true });
    await say(ada, "Who are these two?");
    const [first, second] = await arrivals(ada, ["Bo", "Eve"]);
    assert.deepEqual([bo.messages.length, namesIn(ada.state)], [1, ["Ada"]]);

    await ada.must({ type: "admit", number: first.number, admit: true });
    assert.ok((await bo.answer).ok);
    assertNotAllowed(await bo.ask({ type: "admit", admit: true }), "not_host");
    await ada.must({ type: "admit", number: second.number, admit: false });
    assertNotAllowed(await eve.answer, "declined");
    assert.equal(eve.messages.length, 2);
    const again = { type: "admit", number: second.number, admit: true };
    assertNotAllowed(await ada.ask(again), "no_such_player");
    await arrivals(ada, []);
    assert.deepEqual(namesIn(ada.state), PAIR);
    assert.ok(!bo.messages.some(ofType("arrivals")));
  });

  test("is not asked again at once by someone who was turned away", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { approval: true });
    const [{ token }] = await gather(server);
    const people = [
      await knock(server, ada, "Eve", { token }),
      await knock(server, ada, "Mo", { client: "tab" }),
    ];
    await ada.must({ type: "admit", admit: false });
    for (const { answer } of people) assertNotAllowed(await answer, "declined");
    for (const fields of [{ token }, { client: "tab" }]) {
      const refusal = await refusalOf(server.join(ada.room, fields));
      assertNotAllowed(refusal, "declined");
      assert.ok(refusal.retry_ms > 0);
    }
    await knock(server, ada, "Bo", { client: "another" });
  });

  test("is asked once, even after leaving and a restart, and not of a token from elsewhere", async (t) => {
    const first = await serve(t);
    const [ada, bo] = await gather(first, {}, PAIR);
    await ada.must(configure({ approval: true }));
    await bo.must({ type: "leave" });
    const [{ token }] = await gather(first);
    const server = await first.crash();
    await server.rejoin(bo);
    await knock(server, ada, "Cy", { token });
  });

  for (const [how, message] of [
    ["admit with no number", { type: "admit", admit: true }],
    ["turning it off", configure({ approval: false })],
  ]) {
    test(`${how} lets in all who still wait, for as long as there are seats`, async (t) => {
      const server = await serve(t, { "max-players": 3 });
      const [ada] = await gather(server, { approval: true });
      const people = [];
      for (const name of ["Gone", "Bo", "Cy", "Di"]) people.push(await knock(server, ada, name));
      await people.shift().close();
      await arrivals(ada, ["Bo", "Cy", "Di"]);
      await ada.must(message);
      const replies = await Promise.all(people.map(({ answer }) => answer));
      assert.deepEqual(fieldOf(replies, "code"), [undefined, undefined, "room_full"]);
    });
  }

  test("is not asked for someone whom the room would refuse", async (t) => {
    const server = await serve(t);
    const [ada, bo] = await gather(server, {}, PAIR);
    await ada.must({ type: "remove", player: bo.id });
    await ada.must(configure({ approval: true, locked: true }));
    assertNotAllowed(await refusalOf(server.rejoin(bo)), "removed");
    assertNotAllowed(await refusalOf(server.join(ada.room)), "locked");
  });

  test("has room for 500 at the door", async (t) => {
    const server = await serve(t);
    const [ada] = await gather(server, { approval: true });
    await times(500, (i) => knock(server, ada, `Pupil ${i}`));
    assertRefused(await refusalOf(server.join(ada.room)), "room_full", "too_many_waiting");
  });
});

suite("a report", () => {
  const count = (text, part) => text.split(part).length - 1;

  test("of a line reaches the operator once, with the lines around it, and nobody else", async (t) => {
    const server = await serve(t);
    const [ada, rude] = await gather(server, {}, [{ name: "Ada", watch: true }, "Rude"]);
    for (let i = 0; i < 15; i++) await say(ada, `Before ${i}.`);
    const line = await say(rude, "You smell");
    await say(ada, "After");
    await rude.must({ type: "rename", name: "Angel" });
    const heard = rude.messages.length;
    await times(2, () => ada.must(report(rude, line)));
    await rude.must({ type: "ping" });
    assert.ok(rude.messages.slice(heard).every(({ type }) => /reply|presence|chat/.test(type)));

    const shown = await succeed(server, "reports");
    for (const part of [ada.room, await publicId(server, rude), "Before 14.", "After"]) {
      assert.ok(shown.includes(part), `${part} in ${shown}`);
    }
    assert.deepEqual([count(shown, "You smell"), count(shown, "Before 0.")], [1, 0]);
  });

  test("is refused for oneself, a computer, or a line that is not theirs", async (t) => {
    const [ada, bo] = await gather(await serve(t), {}, PAIR);
    await ada.must({ type: "add_bot", level: 1 });
    for (const nobody of [ada, ada.state.players.at(-1), { id: "p99" }]) {
      assertNotAllowed(await ada.ask(report(nobody)), "no_such_player");
    }
    const mine = await say(ada, "Mine");
    for (const line of [mine, mine + 1]) {
      assertNotAllowed(await ada.ask(report(bo, line)), "no_such_line");
    }
  });

  test("of a name works with chat off, and from a list", async (t) => {
    const server = await serve(t);
    const [ada, rude] = await gather(server, { chat: false }, ["Ada", "Rude"]);
    await ada.must(report(rude));
    const [listed] = await gather(server, {}, ["Ruder"]);

    const id = await publicId(server, listed);
    for (const [token, player, status] of [
      [undefined, id, 401],
      [ada.token, undefined, 400],
      [ada.token, "nobody", 404],
      [listed.token, id, 404],
      [ada.token, id, 204],
    ]) {
      assertStatus(await server.ask("POST /v1/reports", { token }, { player }), status);
    }
    const shown = await succeed(server, "reports");
    for (const name of [/\bRude\b/, /\bRuder\b/]) assert.match(shown, name);
  });

  test("loses the lines of a bystander who deletes themselves, and outlives its subject", async (t) => {
    const server = await serve(t);
    const [ada, rude, cy] = await gather(server, {}, ["Ada", "Rude", "Bystander"]);
    await say(cy, "Just looking");
    await ada.must(report(rude, await say(rude, "You smell")));
    const forget = (person) => server.must("DELETE /v1/me", person);
    assert.match(await succeed(server, "reports"), /Just looking[^]*You smell/);
    await forget(cy);
    const shown = await succeed(server, "reports");
    assert.ok(shown.includes("You smell") && !/Just looking|Bystander/.test(shown), shown);
    await forget(rude);
    assert.match(await succeed(server, "reports"), /You smell/);
  });

  test("is kept, however many its reporter has made", async (t) => {
    const server = await serve(t);
    const others = Array.from({ length: 22 }, (_, i) => `Suspect ${i}`);
    const [ada, ...suspects] = await gather(server, {}, ["Ada", ...others]);
    for (const suspect of suspects) await ada.must(report(suspect));
    assert.equal(new Set((await succeed(server, "reports")).match(/Suspect \d+/g)).size, 22);
  });
});

suite("the operator's notice", () => {
  test("reaches every room, those who come later and the pages, until it is ended", async (t) => {
    const server = await serve(t);
    const standing = async () => (await server.must("GET /v1/notice")).message;
    const people = [...(await gather(server)), ...(await begin(server))];
    assert.equal(await standing(), null);
    const text = "Back in 5 minutes, désolé";
    await succeed(server, "notice", text);
    await people[0].received(hasNotice("operator"));
    people.push(...(await gather(server)));
    for (const person of people) {
      assert.equal((await person.received(hasNotice("operator"))).message, text);
    }
    assert.equal(await standing(), text);
    await succeed(server, "end-notice");
    for (const person of people) await person.received(hasNotice("operator_ended"));
    assert.equal(await standing(), null);
  });
});

// Outside a suite, so that no busy test beside it can make this process miss the server's time-out.
test("approval waits past the time for a join, and for the owner, whom no stand-in replaces", async (t) => {
  const server = await serve(t, { "join-timeout-ms": SHORT_TIMEOUT_MS });
  const [ada, bo] = await gather(server, {}, PAIR);
  await ada.must(configure({ approval: true }));
  const cy = await knock(server, ada, "Cy");
  assert.equal(await (await server.connect()).closed(), 1008);
  await ada.close();
  await bo.until(({ host }) => host === bo.id);
  await cy.received(hasNotice("approval_host_away"));
  assertNotAllowed(await bo.ask({ type: "admit", admit: true }), "not_maker");
  const back = await server.rejoin(ada);
  await arrivals(back, ["Cy"]);
  await back.must({ type: "admit", admit: true });
  assert.ok((await cy.answer).ok);
  assert.ok(!bo.messages.some(ofType("arrivals")));
});
