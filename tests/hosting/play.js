import assert from "node:assert/strict";
import { findMatches } from "../support/cards.js";
import { Player, newRoom } from "../support/player.js";
import { Program, binary, run, tempDir } from "../support/process.js";

/** Runs a command that must succeed, and returns its standard output. */
export async function succeed(command, args, options) {
  const { code, stdout, stderr } = await run(command, args, { timeoutMs: 120_000, ...options });
  assert.equal(code, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Starts a command line that runs a server, and adds its `url` once it is ready. */
export async function serve([command, ...args], env) {
  const server = new Program(command, args, { env, cwd: tempDir() });
  const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  return Object.assign(server, { url });
}

/**
 * Has the console client play a whole game at `base`, and returns all that it printed. A spectator
 * at the server's own `url` finds the sets for it. The server needs --no-rate-limits.
 */
export async function playOnConsole(
  url,
  { base = url, tercet = binary("tercet"), args = [] } = {},
) {
  const room = newRoom();
  const host = await Player.join(url, room, { create: { more_cards: "auto" }, watch: true });
  const flags = [`${base}/r/${room}`, "--plain", "--name", "Bo", ...args];
  const client = new Program(tercet, flags, { cwd: tempDir() });
  try {
    await host.until(({ players }) => players.length === 1);
    await host.must({ type: "start" });
    for (let sets = 1; host.state.phase !== "over"; sets++) {
      client.type(findMatches(host.state)[0].join(" "));
      await host.until(({ players }) => players[0].sets === sets);
    }
    await client.printed(/Game over[^]*\/g\/\S+\s/);
    return client.stdout;
  } catch (error) {
    error.message += `\nThe client printed:\n${client.output().slice(-1000)}`;
    throw error;
  } finally {
    host.drop();
    await client.stop();
  }
}
