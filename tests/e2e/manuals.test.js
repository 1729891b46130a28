// The programs are the one list of their settings. This holds each manual to them.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { getJson } from "../support/http.js";
import { ROOT, binary, run } from "../support/process.js";
import { serve, suite } from "./fixture.js";
import { gather } from "./play.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const readManual = (name) => read(`deploy/man/${name}`).replaceAll("\\-", "-");
const helpOf = async (program) => (await run(binary(program), ["--help"])).stdout;
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const assertSame = (some, others) => assert.deepEqual([...some].sort(), [...others].sort());

/** From a heading to the next one that begins with the same mark. */
const section = (text, heading, mark = heading.split(" ")[0]) =>
  text.split(`\n${heading}\n`)[1].split(`\n${mark} `)[0];

/** The cells of each row of a Markdown table that begins with code. */
const rowsOf = (text) => found(text, /^\| (`.*)\|$/gm).map((row) => row.split("|"));

/** From each flag of a --help to its default, if it shows one. */
const flagsOf = (help) =>
  Object.fromEntries(
    [...help.matchAll(/^ +(?:-\w,)?(--[a-z-]+)(?: \S+=(\S+))?/gm)].map((match) => match.slice(1)),
  );

const RELEASED_LIMITS = {
  "max-message-bytes": 16384,
  "max-nesting": 8,
  "max-name-length": 32,
  "max-players": 100,
  "max-spectators": 1000,
  "message-rate": 20,
  "message-burst": 60,
  "join-timeout-ms": 10_000,
  "max-connections-per-address": 500,
  "rooms-per-minute": 100,
  "max-connections": 50_000,
  "max-rooms": 50_000,
  "request-rate": 100,
  "request-burst": 2000,
  "request-timeout-ms": 10_000,
  "max-backlog-bytes": 1_048_576,
  "pong-timeout-ms": 15_000,
};

suite("the manuals", () => {
  for (const page of ["tercet-server.8", "tercet.6", "tercet-load.1"]) {
    test(`${page} has just the flags that the program takes`, async () => {
      const listed = found(section(readManual(page), ".SH OPTIONS"), /^\.TP\n\.BI? (--[a-z-]+)/gm);
      assertSame(listed, Object.keys(flagsOf(await helpOf(page.split(".")[0]))));
    });
  }

  test("tercet-server.8 gives each default", async () => {
    const entries = readManual("tercet-server.8").split(".TP\n");
    const { "--data": _inThisHome, ...flags } = flagsOf(await helpOf("tercet-server"));
    for (const [flag, value] of Object.entries(flags).filter(([, value]) => value)) {
      const entry = entries.find((text) => text.startsWith(`.BI ${flag} `));
      assert.ok(entry.includes(`[${value}]`), `${flag} is ${value}`);
    }
  });

  test("tercet-server.8 and hosting.md have each command", async () => {
    const commands = found(
      (await helpOf("tercet-server")).split("Subcommands:")[1],
      /^ {2}(\S+)/gm,
    );
    const manual = section(readManual("tercet-server.8"), ".SH COMMANDS");
    assertSame(found(manual, /^\.TP\n(?:\.BI? |\\fB)([a-z-]+)/gm), commands);
    const named = found(read("docs/hosting.md"), /(?:`tercet-server |tercet-server |`)([a-z-]+)/g);
    for (const command of commands) assert.ok(named.includes(command), command);
  });

  test("limits.md has each limit's flag, with its default", async () => {
    const help = (await helpOf("tercet-server")).split("Limits:")[1];
    const { "--no-rate-limits": _noLimit, ...limits } = flagsOf(help);
    const listed = rowsOf(section(read("docs/limits.md"), "## Limits")).flatMap(([flags, text]) => {
      const numbers = found(text.replace(/,(?=\d)/g, ""), /\b(\d+)\b/g);
      return found(flags, /`(--[a-z-]+)`/g).map((flag, i) => [flag, numbers[i]]);
    });
    assert.deepEqual(Object.fromEntries(listed), limits);
  });

  test("no limit is lower than it was in release 1", async () => {
    const flags = flagsOf(await helpOf("tercet-server"));
    for (const [flag, released] of Object.entries(RELEASED_LIMITS)) {
      assert.ok(Number(flags[`--${flag}`]) >= released, flag);
    }
  });

  test("the hosting pages and tercet.conf name no setting that the server lacks", async () => {
    const flags = flagsOf(await helpOf("tercet-server"));
    const pages = ["docs/hosting.md", "docs/cluster.md", "docs/limits.md", "deploy/tercet.conf"];
    for (const text of pages.map(read)) {
      for (const name of [
        ...found(text, /`--([a-z-]+)/g),
        ...found(text, /^[# ]*([a-z-]+) = /gm),
      ]) {
        assert.ok(`--${name}` in flags, name);
      }
    }
  });

  test("the protocol's page has each setting of a room, its default first, and its values", async (t) => {
    const [{ state }] = await gather(await serve(t));
    const defaults = { ...state.settings, deck: null };
    const schema = (name) => JSON.parse(read(`proto/schemas/${name}.json`));
    assertSame(Object.keys(schema("settings-change").properties), Object.keys(defaults));

    const listed = {};
    for (const [names, text] of rowsOf(read("proto/settings.md"))) {
      const values = found(text.replace(/[`"]/g, ""), /([\w-]+)/g);
      for (const name of found(names, /`(\w+)`/g)) listed[name] = values;
    }
    assertSame(Object.keys(listed), Object.keys(defaults));
    const known = { ...schema("common").definitions, ...schema("settings").properties };
    for (const [name, values] of Object.entries(listed)) {
      assert.equal(values[0], String(defaults[name]), name);
      const { minimum, maximum, "x-extensible-enum": choices } = known[name] ?? {};
      if (choices) assertSame(values, choices);
      for (const bound of [minimum, maximum].filter(Boolean)) {
        assert.ok(values.includes(String(bound)), `${name}: ${bound}`);
      }
    }
  });

  test("the protocol's page, playing.md and tercet.6 have each variant", async (t) => {
    const { items } = await getJson((await serve(t)).url, "/v1/variants");
    const variants = items.map(({ variant }) => variant);
    const [, inTable] = rowsOf(read("proto/settings.md")).find(([name]) => name === "`variant` ");
    assertSame(found(inTable, /`(.+?)`/g), variants);
    const names = Object.fromEntries(
      [...read("client/web/model/variants.ts").matchAll(/([\w-]+)"?: \[t\("variant\|(.+?)"/g)].map(
        (match) => match.slice(1),
      ),
    );
    const described = found(section(read("docs/playing.md"), "## Variants"), /^\| ([A-Z].*?) \|/gm);
    assertSame(
      described.join(", ").split(", "),
      variants.map((variant) => names[variant]),
    );
    const [, inManual] = readManual("tercet.6").match(/--variant .*\n([^.]+)/);
    assertSame(inManual.split(/,\s| or /), variants);
  });

  test("playing.md names settings and buttons as the screen does", () => {
    const phrases = readdirSync(join(ROOT, "client/web"), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .flatMap((name) => found(read(`client/web/${name}`), /\bt\(\s*"(?:[^"|]*\|)?([^"]+)"/g));
    const named = found(read("docs/playing.md"), /\*\*(.+?)\*\*/g);
    assert.deepEqual(
      named.filter((name) => !phrases.includes(name)),
      [],
    );
  });

  test("every link between the pages leads to a file, and to a heading in it", () => {
    const pagesIn = (folder) =>
      readdirSync(join(ROOT, folder)).flatMap((name) =>
        name.endsWith(".md") ? [join(folder, name)] : [],
      );
    for (const page of [...pagesIn("."), ...pagesIn("docs"), ...pagesIn("proto")]) {
      for (const link of found(read(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g)) {
        const [file, anchor] = link.split("#");
        const target = file ? join(dirname(page), file) : page;
        assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
        if (!anchor) continue;
        const anchors = found(read(target), /^#+ (.*)/gm).map((heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-"),
        );
        assert.ok(anchors.includes(anchor), `${page}: ${link}`);
      }
    }
  });
});
