import { freePorts } from "./ports.js";
import { Program, binary, tempDir } from "./process.js";

/**
 * Starts the real server on loopback and waits until it is ready.
 *
 * Returns a `Program` (`pid`, `output()`, `stop()`, `kill()`) that also has `url`, `port`, `data`
 * and `restart()`, which starts another with the same port and data once this one has ended.
 * `data: null` or `listen: null` leaves that flag out. `wrapper` is a command to run it under.
 */
export async function startServer(options = {}) {
  const { args = [], env, wrapper = [], listen = `127.0.0.1:${await freePorts(1)}` } = options;
  const { data = args.includes("--database") ? null : tempDir() } = options;
  const [command, ...flags] = [
    ...wrapper,
    binary("tercet-server"),
    ...(listen === null ? [] : ["--listen", listen]),
    ...(data === null ? [] : ["--data", data]),
    ...args,
  ];
  const server = new Program(command, flags, { env });
  try {
    const [, url, address, port] = await server.printed(/(http:\/\/(\S+:(\d+)))\D/);
    const restart = (changes) => startServer({ ...options, data, listen: address, ...changes });
    return Object.assign(server, { url, port: Number(port), data, restart });
  } catch (error) {
    await server.kill();
    throw error;
  }
}
