// The shipped proxy configurations, run on loopback with a certificate of our own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import https from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { Program, ROOT, tempDir } from "../support/process.js";
import { eventually } from "../support/wait.js";
import { succeed } from "./play.js";
import { freePorts } from "../support/ports.js";

const WITH_SBIN = { PATH: `${process.env.PATH}:/usr/sbin` };

/** Paths that a server or a proxy might take for /metrics. */
export const METRICS_SPELLINGS =
  "/metrics /Metrics /metrics/ /metrics?x /%6detrics //metrics ///metrics// /%2fmetrics /./metrics /r/../metrics".split(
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
    readFileSync(join(ROOT, "deploy", name), "utf8"),
  );
}

/** What a site says that has Tercet under a path, to a request for anything else. */
export const HOME_STATUS = 418;

function caddy({ dir, port, upstreams: [upstream], cert, key, underPath, signInService }) {
  const site = adapt(signInService ? "proxy/Caddyfile.sign-in" : "proxy/Caddyfile", [
    ...(signInService ? [["127.0.0.1:9091", signInService]] : []),
    ...(underPath
      ? [
          [/\theader Strict[^]*?\n\}\n([^]*)/g, `\trespond ${HOME_STATUS}\n$1}\n`],
          [/^#\t/gm, "\t"],
        ]
      : []),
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

function nginx({ dir, port, upstreams: [upstream], cert, key, underPath }) {
  // A site's own patterns must not take the game's files.
  const home = `location ~ "" { return ${HOME_STATUS}; }`;
  const site = adapt("proxy/nginx.conf", [
    ...(underPath ? [[/# +(location .*)\n.*/g, `${home} $1`]] : []),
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
  return new Program("nginx", ["-e", "stderr", "-c", join(dir, "nginx.conf")], { env: WITH_SBIN });
}

function haproxy({ dir, port, upstreams, cert, key, underPath }) {
  const pem = join(dir, "site.pem");
  writeFileSync(pem, readFileSync(cert, "utf8") + readFileSync(key, "utf8"));
  const home = `default_backend home\nbackend home\n http-request return status ${HOME_STATUS}`;
  const config = adapt("cluster/haproxy.cfg", [
    ...(underPath ? [[/# +(use_backend .*)\n.*/g, `$1\n${home}`]] : []),
    [/^ *(user|group) .*/gm, ""],
    ["bind 127.0.0.1:8080", `bind 127.0.0.1:${port} ssl crt ${pem}`],
    [/127.0.0.1:808(\d) id/g, (_, node) => `${upstreams[node % upstreams.length]} id`],
  ]);
  writeFileSync(join(dir, "haproxy.cfg"), config);
  return new Program("haproxy", ["-db", "-f", join(dir, "haproxy.cfg")], { env: WITH_SBIN });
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

/**
 * Starts "caddy", "nginx" or "haproxy" in front of servers, and returns a `Program` with a `url` and
 * `port`. `underPath` follows the recipe's comment, for /set of a site that has pages of its own.
 * `signInService`, a host and port, chooses Caddy's recipe for that.
 */
export async function startProxy(name, servers, certificate, { port, ...recipe } = {}) {
  port ??= await freePorts(2);
  const upstreams = servers.map(({ url }) => new URL(url).host);
  const settings = { dir: tempDir(), port, upstreams, ...recipe, ...certificate };
  const proxy = { caddy, nginx, haproxy }[name](settings);
  await eventually(
    () => isListening(port),
    () => `${name}:\n${proxy.output()}`,
  );
  return Object.assign(proxy, { port, url: `https://localhost:${port}` });
}

/** The status of a path, sent exactly as it is given. */
export async function statusOf({ port }, path, options) {
  const [response] = await once(https.get({ ...options, port, path, agent: false }), "response");
  return response.resume().statusCode;
}
