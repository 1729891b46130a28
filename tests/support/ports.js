// Ports for the servers that tests start. The kernel's own choice will not do: while a server is
// being restarted, it could give that server's port to a test that runs beside it.

import { once } from "node:events";
import { createServer } from "node:net";

/** Holds an abstract socket named for the port until this process ends, so other tests avoid it. */
async function reserve(port) {
  const marker = createServer().unref();
  try {
    await once(marker.listen(`\0tercet-test-port-${port}`), "listening");
    const trial = createServer().listen(port, "127.0.0.1");
    await once(trial, "listening");
    await once(trial.close(), "close");
    return true;
  } catch {
    marker.close();
    return false;
  }
}

/** The first of `count` free ports, below those that the kernel hands out by itself. */
export async function freePorts(count) {
  for (;;) {
    const first = 20_000 + Math.floor(Math.random() * 10_000);
    const free = await Promise.all(Array.from({ length: count }, (_, n) => reserve(first + n)));
    if (free.every(Boolean)) return first;
  }
}
