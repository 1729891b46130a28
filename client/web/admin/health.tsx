// Whether all is well, in a sentence, and server by server.

import { classes } from "../base/buttons";
import { SILENCE, STORE_DOWN, type Load, type Server } from "./api";
import { counted, timeOfDay } from "./words";

/** A server that has said nothing for this long has gone. */
export const GONE_MS = 30_000;
/** A failure to save is worth mentioning for this long. */
const LATELY_MS = 5 * 60_000;

type Verdict = { title: string; text?: string; isBad?: boolean };

const bad = (title: string, text: string): Verdict => ({ title, text, isBad: true });

export function Health({ load, error }: { load?: Load; error?: Error }) {
  const { title, text, isBad } = error ? troubleOf(error) : verdictOn(load);
  return (
    <section class={classes("health felt stack", isBad && "bad")}>
      <h1>{title}</h1>
      <p>{text}</p>
      <ul class={classes("servers row", error && "stale")}>
        {load?.servers.map((server) => (
          <ServerRow server={server} now={load.now} />
        ))}
      </ul>
    </section>
  );
}

/** A server's last sample, unless it has gone. */
function latest({ samples }: Server, now: number) {
  const last = samples.at(-1);
  return last && now - last.at <= GONE_MS ? last : undefined;
}

function verdictOn(load?: Load): Verdict {
  if (!load) return { title: "Asking the server…" };
  const { now, servers } = load;
  const running = servers.flatMap((server) => latest(server, now) ?? []);
  const gone = servers.length - running.length;
  const failures = servers
    .flatMap(({ samples }) => samples.filter(({ at }) => now - at < LATELY_MS))
    .reduce((sum, sample) => sum + sample.failures, 0);

  if (running.some(({ ready }) => !ready))
    return bad("A server is not ready", "It is stopping, or it cannot save games.");
  // With none running, the one that has just answered has yet to measure itself.
  if (gone > 0 && running.length > 0) {
    const text = `Play goes on, on ${counted(running.length, "other")}. If that was meant, there is nothing to do.`;
    return bad(`${counted(gone, "server has", "servers have")} stopped`, text);
  }
  if (failures > 0) {
    const text = `${counted(failures, "try", "tries")} failed in the last five minutes. See whether the disk is nearly full.`;
    return bad("Saving has been failing", text);
  }
  const access = load.private ? "Players need the password." : "Anyone who can reach it can play.";
  return { title: "All is well", text: `Tercet ${load.version}. ${access}` };
}

function troubleOf(error: Error) {
  if (error === SILENCE)
    return bad("The server is not answering", "It has stopped, or this device is offline.");
  if (error !== STORE_DOWN) return bad("The server refuses", error.message);
  return bad(
    "The store is not answering",
    "Play waits until it is mended. See whether the disk is full, or the database is down.",
  );
}

function ServerRow({ server, now }: { server: Server; now: number }) {
  const sample = latest(server, now);
  const state = sample ? (sample.ready ? "Running" : "Not ready") : "Stopped";
  return (
    <li>
      <b>{server.name}</b> <span class={sample?.ready ? "tag good" : "tag bad"}>{state}</span>
      <p class="muted">
        {sample
          ? `${counted(sample.connections, "connection")}, ${counted(sample.rooms, "room")}`
          : `Last heard at ${timeOfDay(server.samples.at(-1)?.at ?? now)}`}
      </p>
    </li>
  );
}
