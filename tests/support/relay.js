import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes bytes on late and in order, as TCP would: a slow packet holds up those behind it. */
function forward(from, to, delay) {
  let queue = Promise.resolve();
  const later = (action) => {
    const due = new Promise((resolve) => setTimeout(resolve, delay()));
    queue = queue.then(() => due).then(action);
  };
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.destroy()));
  from.on("error", () => {});
}

/**
 * A slow link to a port on loopback. Each way takes half of `roundTripMs`, plus up to `jitterMs`
 * chosen uniformly for each packet. Returns `{url, roundTripMs, close()}`, whose round trip can be changed.
 */
export async function startRelay(port, { roundTripMs, jitterMs = 0 }) {
  const link = { roundTripMs, close: () => relay.close() };
  // Timers take whole milliseconds, so an odd one goes to the way out.
  const delay = (half) => () => half(link.roundTripMs / 2) + Math.round(Math.random() * jitterMs);
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    forward(client, server, delay(Math.ceil));
    forward(server, client, delay(Math.floor));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return Object.assign(link, { url: `http://127.0.0.1:${relay.address().port}` });
}
