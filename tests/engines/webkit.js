// WebKitGTK, which is Safari's engine, driven over WebDriver on a screen of its own.

import assert from "node:assert/strict";
import { freePorts } from "../support/ports.js";
import { Program, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";

/** Starts it for the length of test `t`, and returns `{goto, evaluate, perform}`. */
export async function startWebKit(t) {
  const screen = new Program("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 1280x900x24".split(" "));
  const [display] = await screen.printed(/\d+(?=\n)/);
  const port = await freePorts(1);
  const env = {
    DISPLAY: `:${display}`,
    HOME: tempDir(),
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = new Program("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env });

  async function ask(path, body, method = "POST") {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}\n${driver.output()}`);
    return value;
  }

  await eventually(() => ask("/status", undefined, "GET").catch(() => false), "WebKitWebDriver");
  const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  t.after(async () => {
    await ask(session, undefined, "DELETE");
    await Promise.all([driver.stop(), screen.stop()]);
  });
  return {
    goto: (url) => ask(`${session}/url`, { url }),
    perform: (source) => ask(`${session}/actions`, { actions: [source] }),
    evaluate: (expression) =>
      ask(`${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
  };
}
