// Firefox, driven over WebDriver BiDi, which it speaks with no driver in between.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { Program, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";

/** With no names it can reach nothing but the test's server, which it knows by address. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

function launch() {
  const home = tempDir();
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`);
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", 0];
  return new Program(process.env.FIREFOX ?? "firefox-esr", flags, { env: { HOME: home } });
}

/** Starts it for the length of test `t`, and returns `{goto, evaluate, perform}`. */
export async function startFirefox(t) {
  const firefox = launch();
  t.after(() => firefox.stop());
  const [address] = await eventually(
    () => firefox.stderr.match(/ws:\S+(?=\s)/),
    () => `Firefox:\n${firefox.output()}`,
    60_000,
  );
  const socket = new WebSocket(`${address}/session`);
  const answers = new EventEmitter();
  socket.on("message", (text) => answers.emit(JSON.parse(text).id, JSON.parse(text)));
  await once(socket, "open");

  let id = 0;
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [answer] = await once(answers, id);
    assert.equal(answer.type, "success", `${method}: ${answer.message}`);
    return answer.result;
  }

  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    perform: (source) => ask("input.performActions", { context, actions: [source] }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await ask("script.evaluate", {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      assert.ok(result, exceptionDetails?.text);
      return JSON.parse(result.value);
    },
  };
}
