// The shipped proxy configurations, run on loopback with a certificate of our own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Program, ROOT, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { succeed } from "./play.js";
import { freePorts } from "./ports.js";

/** Paths that a proxy must keep from the public, since a server might take them for /metrics. */
export const METRICS_SPELLINGS =
  "/metrics /metrics/ /metrics?x /%6detrics //metrics ///metrics// /%2fmetrics /./metrics /r/../metrics".split(
    " ",
  );

/** A new authority, and its certificate for `host`: the paths `{ca, cert, key}`. */
export async function makeCertificate(host) {
  const dir = tempDir();
  const [ca, caKey, cert, key] = ["ca", "ca-key", "cert", "key"].map((name) => join(dir, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2".split(" ");
  await succeed("openssl", [...request, "-subj", "/CN=Test CA", "-keyout", caKey, "-out", ca]);
  await succeed("openssl", [
    ...[...request, "-subj", `/CN=${host}`, "-keyout", key, "-out", cert],
    ...["-CA", ca, "-CAkey", caKey, "-addext", "basicConstraints=CA:FALSE"],
    ...["-addext", `subjectAltName=DNS:${host}`],
  ]);
  return { ca, cert, key };
}

/** A shipped file with its placeholders filled in, as a host would fill them. */
function adapt(name, replacements) {
  return replacements.reduce(
    (text, [from, to]) => {
      const changed = text.replaceAll(from, to);
      assert.notEqual(changed, text, `${name} no longer has ${from}`);
      return changed;
    },
    readFileSync(join(ROOT, "deploy/proxy", name), "utf8"),
  );
}

function caddy({ dir, port, upstream, cert, key }) {
  const site = adapt("Caddyfile", [
    ["\nset.example.org {", `\nhttps://localhost:${port} {\n\ttls ${cert} ${key}`],
    ["127.0.0.1:8080", upstream],
  ]);
  // Caddy is kept from fetching a certificate, changing the system's roots, or listening elsewhere.
  const options = `{
    admin off
    auto_https off
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
  }\n`;
  writeFileSync(join(dir, "Caddyfile"), options + site);
  const env = { HOME: dir, XDG_CONFIG_HOME: dir };
  return new Program("caddy", ["run", "--config", join(dir, "Caddyfile")], { env });
}

function nginx({ dir, port, upstream, cert, key }) {
  const site = adapt("nginx.conf", [
    [/listen \[::\].*/g, ""],
    ["listen 443", `listen 127.0.0.1:${port}`],
    ["listen 80", `listen 127.0.0.1:${port + 1}`],
    [/\S+fullchain.pem/g, cert],
    [/\S+privkey.pem/g, key],
    ["set.example.org", "localhost"],
    ["127.0.0.1:8080", upstream],
  ]);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${dir};`)
    .join("\n");
  const main = `daemon off; master_process off; pid ${dir}/pid; events {}`;
  writeFileSync(join(dir, "nginx.conf"), `${main} http { access_log off; ${scratch} ${site} }`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return new Program("nginx", ["-e", "stderr", "-c", join(dir, "nginx.conf")], { env });
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  try {
    return await once(socket, "connect");
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Starts "caddy" or "nginx" in front of a server. Returns a `Program` with a `url` and `port`. */
export async function startProxy(name, server, certificate) {
  const port = await freePorts(2);
  const upstream = new URL(server.url).host;
  const proxy = { caddy, nginx }[name]({ dir: tempDir(), port, upstream, ...certificate });
  await eventually(
    () => isListening(port),
    () => `${name}:\n${proxy.output()}`,
  );
  return Object.assign(proxy, { port, url: `https://localhost:${port}` });
}
