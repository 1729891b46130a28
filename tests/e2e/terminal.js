import assert from "node:assert/strict";
import { join } from "node:path";
import { VARIANTS } from "../support/cards.js";
import { binary, run, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { serve } from "./fixture.js";
import { begin } from "./play.js";

// The shell stays after the client, to show how it ended and in what mode it left the terminal.
const SHELL = `trap : INT; before=$(stty -g); "$@"; status=$?
[ "$(stty -g)" = "$before" ] && echo "ended with $status, terminal restored"; read -r _`;

/** The console client on a terminal, in a tmux server of the test's own. */
export async function openTerminal(t, args, env = {}, [columns, rows] = [80, 24]) {
  const socket = join(tempDir(), "tmux");
  const tmux = async (...command) => {
    const options = { env: { LC_ALL: "C.UTF-8", NO_COLOR: "" } };
    const flags = ["-S", socket, "-f", "/dev/null", "-u"];
    const { code, stdout, stderr } = await run("tmux", [...flags, ...command], options);
    assert.equal(code, 0, stderr);
    return stdout;
  };
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const command = ["sh", "-c", SHELL, "sh", "env", ...variables, binary("tercet"), ...args];
  await tmux("new-session", "-d", "-x", columns, "-y", rows, ...command);
  t.after(() => tmux("kill-server"));

  const terminal = {
    /** The value of one of tmux's format variables. */
    query: async (name) => (await tmux("display-message", "-p", `#{${name}}`)).trim(),
    capture: (...flags) => tmux("capture-pane", "-p", ...flags),
    type: (text) => tmux("send-keys", "-l", "--", text),
    async paste(text) {
      await tmux("set-buffer", "--", text);
      await tmux("paste-buffer", "-p");
    },
    press: (...keys) => tmux("send-keys", ...keys),
    resize: (x, y) => tmux("resize-window", "-x", x, "-y", y),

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

/** The cards that are drawn whole, in the order of their keys: `{x, y, width, rows}` for each. */
export function cardsOn(screen) {
  const lines = screen.split("\n");
  const [top, second] = ["q", "a"].map((key) =>
    lines.findIndex((line) => /^\S /.test(line) && line.startsWith(`${key} `, 2)),
  );
  if (top < 0 || second < 0) return [];
  const [width, height] = [lines[top].indexOf(" w ") - 1, second - top];
  return [..."qazwsxedcrfvtgbyhnujm"].flatMap((key, slot) => {
    const [x, y] = [Math.floor(slot / 3) * width, top + (slot % 3) * height];
    const rows = lines.slice(y, y + height).map((line) => line.slice(x, x + width));
    const isWhole = rows.length === height && rows.every((row) => row.trim().length === width);
    return isWhole && rows[0].startsWith(` ${key} `, 1) ? [{ x, y, width, rows }] : [];
  });
}

/** A predicate for a screen that shows so many cards. */
export const hasCards = (count) => (screen) => cardsOn(screen).length === count;

/** A game between Ada, on a socket, and Bo, on a terminal. */
export async function sitDown(t, settings, { flags = [], env, size } = {}) {
  const server = await serve(t);
  const [ada] = await begin(server, settings, [{ name: "Ada", variants: Object.keys(VARIANTS) }]);
  const args = [`${server.url}/r/${ada.room}`, "--name", "Bo", ...flags];
  const terminal = await openTerminal(t, args, env, size);
  await terminal.shows(hasCards(ada.state.table.length));
  await ada.until(({ players }) => players.length === 2);
  const untilBoHas = (score, watcher = ada) =>
    watcher.until(({ players }) => players[1].score === score);
  return { server, ada, terminal, untilBoHas };
}
