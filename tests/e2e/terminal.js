import assert from "node:assert/strict";
import { join } from "node:path";
import { binary, run, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";

// The shell stays after the client, to show how it ended and in what mode it left the terminal.
const SHELL = `trap : INT; before=$(stty -g); "$@"; status=$?
[ "$(stty -g)" = "$before" ] && echo "ended with $status, terminal restored"; read -r _`;

/** The console client on an 80x24 terminal, in a tmux server of the test's own. */
export async function openTerminal(t, args, env = {}) {
  const socket = join(tempDir(), "tmux");
  const tmux = async (...command) => {
    const options = { env: { LC_ALL: "C.UTF-8", NO_COLOR: "" } };
    const { code, stdout, stderr } = await run(
      "tmux",
      ["-S", socket, "-f", "/dev/null", "-u", ...command],
      options,
    );
    assert.equal(code, 0, stderr);
    return stdout;
  };
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  await tmux(
    "new-session",
    "-d",
    "-x",
    80,
    "-y",
    24,
    "sh",
    "-c",
    SHELL,
    "sh",
    "env",
    ...variables,
    binary("tercet"),
    ...args,
  );
  t.after(() => tmux("kill-server"));

  const terminal = {
    /** The value of one of tmux's format variables. */
    query: async (name) => (await tmux("display-message", "-p", `#{${name}}`)).trim(),
    capture: (...flags) => tmux("capture-pane", "-p", ...flags),
    type: (text) => tmux("send-keys", "-l", "--", text),
    press: (...keys) => tmux("send-keys", ...keys),
    resize: (columns, rows) => tmux("resize-window", "-x", columns, "-y", rows),

    /** Waits for a screen that matches, or satisfies a predicate, and returns it. */
    async shows(expected) {
      let screen;
      const fits = () => (expected instanceof RegExp ? expected.test(screen) : expected(screen));
      await eventually(
        async () => fits((screen = await terminal.capture())),
        () => `${expected} on\n${screen}`,
      );
      return screen;
    },

    /** Clicks a cell, counted from 0, in whichever encoding the client asked for. */
    async click(x, y) {
      const isModern = (await terminal.query("mouse_sgr_flag")) === "1";
      const old = (button) => `\x1b[M${String.fromCharCode(32 + button, 33 + x, 33 + y)}`;
      await terminal.type(isModern ? `\x1b[<0;${x + 1};${y + 1}M` : old(0));
      await terminal.type(isModern ? `\x1b[<0;${x + 1};${y + 1}m` : old(3));
    },
  };
  return terminal;
}
