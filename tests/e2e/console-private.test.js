// The console client on a private server, and its part in moderation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Program, binary, tempDir } from "../support/process.js";
import { enter, script } from "./console.js";
import { serve, suite } from "./fixture.js";
import { gather } from "./play.js";
import { openTerminal } from "./terminal.js";

const PASSWORD = "open sesame";
const home = () => ({ XDG_STATE_HOME: tempDir() });

suite("tercet on a private server", () => {
  test("needs the password once, and its invitation lets another in", async (t) => {
    const { url } = await serve(t, { password: PASSWORD });
    const [flags, ada] = [[url, "--room", "club"], home()];
    const refusals = { "": /is private/, sesame: /not this server's password/ };
    for (const [TERCET_PASSWORD, words] of Object.entries(refusals)) {
      const { code, stderr } = await script(flags, [], { ...ada, TERCET_PASSWORD });
      assert.equal(code, 1);
      assert.match(stderr, words);
    }
    await script([...flags, "--name", "Ada"], [], { ...ada, TERCET_PASSWORD: PASSWORD });
    const client = await enter(t, flags, ada);
    const [, invitation] = await client.printed(/Invite others with (\S+#key=\S+)\n/);
    assert.doesNotMatch(invitation, /sesame/);
    const { stdout } = await script([invitation, "--name", "Bo"], ["scores"], home());
    assert.match(stdout, /Scores: Ada 0.*Bo 0/);
  });

  test("asks on a terminal, and does not show what is typed", async (t) => {
    const { url } = await serve(t, { password: PASSWORD });
    const terminal = await openTerminal(t, [`${url}#key=stale`, "--room", "club"], home());
    await terminal.shows(/Its password\?/);
    await terminal.press("wrong", "Enter");
    assert.doesNotMatch(await terminal.shows(/not this server's.*\n.*Its password\?/), /wrong/);
    await terminal.press(PASSWORD, "Enter");
    await terminal.shows(/Invite your friends/);
  });

  test("asks in the menu when a link leads to one", async (t) => {
    const [open, { url }] = await Promise.all([serve(t), serve(t, { password: PASSWORD })]);
    await enter(t, [url, "--room", "club"], { ...home(), TERCET_PASSWORD: PASSWORD });
    const { stdout } = await script([open.url], ["5", `${url}/r/club`, "no", PASSWORD], home());
    assert.match(stdout, /password\?.*not this server's.*password\?.*^Room club /ms);
  });
});

suite("tercet's moderation", () => {
  test("a host admits and mutes, and anyone ignores and reports", async (t) => {
    const server = await serve(t);
    const flags = [server.url, "--room", "club", "--name"];
    const ada = await enter(t, [...flags, "Ada", "--set", "approval=true"], home());
    const bo = new Program(binary("tercet"), [...flags, "Bo"], { env: home() });
    t.after(() => bo.kill());
    await ada.printed(/Bo is waiting/);
    ada.type("admit b");
    await bo.printed(/Invite others/);
    bo.type("say first");
    await ada.printed(/<Bo> first/);
    for (const line of ["report Bo", "ignore Bo"]) ada.type(line);
    await ada.printed(/has your report.*will not see their chat/s);
    bo.type("say second");
    await bo.printed(/<Bo> second/);
    ada.type("mute Bo");
    await ada.printed(/cannot chat here/);
    assert.doesNotMatch(ada.stdout, /second/);
    bo.type("say third");
    await bo.printed(/muted/);
  });

  test("someone who is turned away is told so", async (t) => {
    const server = await serve(t);
    const [host] = await gather(server, { approval: true });
    const waiting = host.next(({ type, people }) => type === "arrivals" && people.length > 0);
    const bo = new Program(binary("tercet"), [`${server.url}/r/${host.room}`], { env: home() });
    t.after(() => bo.kill());
    await waiting;
    await host.must({ type: "admit", admit: false });
    await bo.exited();
    assert.match(bo.stderr, /host has not let you in/);
  });
});
