// Builds the browser client into a folder, which `tercet-server --web-dir FOLDER` can serve.
//
//   node client/web/tools/build.js FOLDER
//   node client/web/tools/build.js FOLDER --watch [COMMAND...]
//
// With --watch it builds again after each edit, and then restarts COMMAND: a server reads its
// folder only when it starts. The libraries come from node_modules in the working directory.
//
// A page gets one style sheet and a bundle for each of its scripts: a few large files arrive sooner
// than dozens of parts. The names of built files start with a hash of all their contents, so they
// can be cached for good.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  watch,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, parse, relative } from "node:path";
import { languageModule, numberPhrases, WEB } from "./phrases.js";

const COPIED = /^recover\.js$|\.(svg|png|webmanifest)$/;
const SHEETS = /(?:<link rel="stylesheet" href="[^"]+" \/>\s*)+/;
const SCRIPT = /(?<=type="module" src="\/app\/)[^"]+/g;
/** Stands for the hash until that is known. */
const UNHASHED = "UNHASHED-";
const LICENCES = "/* The licences of the libraries in here are in ../licences.html. */";
/** Has Chromium compile a script while it is still arriving, and not as each function is first called. */
const COMPILE_EARLY = "//# allFunctionsCalledOnLoad";
const FLAGS = [
  ...["--bundle", "--format=esm", "--minify", "--charset=utf8", "--log-level=warning"],
  `--tsconfig=${join(WEB, "../../tsconfig.json")}`,
  `--banner:js=${COMPILE_EARLY}\n${LICENCES}`,
];
const EDITS_SETTLE_MS = 50;

const read = (path) => readFileSync(join(WEB, path), "utf8");

function write(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Runs esbuild on modules of a folder, and returns what it prints. */
function bundle(sources, paths, ...more) {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  // An alias is looked up from the working directory, and a plain import from beside its file.
  const aliases = Object.keys(dependencies).map((name) => `--alias:${name}=${name}`);
  const args = [...paths.map((path) => join(sources, path)), ...FLAGS, ...aliases, ...more];
  return execFileSync(process.env.ESBUILD ?? "esbuild", args, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
}

/** The players' scripts by name, and the paths of the modules that are in the second. */
function playersScripts(modules) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), "tercet-web-")));
  const output = (name) => readFileSync(join(copy, name), "utf8");
  try {
    for (const { path, text } of modules) write(copy, path, text);
    // rest.ts imports main.tsx, so the chunk that the two share is the whole of the first script.
    const split = ["--splitting", `--chunk-names=${UNHASHED}main`, `--metafile=${copy}/meta.json`];
    bundle(copy, ["main.tsx", "rest.ts"], ...split, `--outdir=${copy}`);
    const { inputs } = JSON.parse(output("meta.json")).outputs[relative(".", `${copy}/rest.js`)];
    const scripts = {
      "early.js": bundle(copy, ["early.ts"]),
      "main.js": output(`${UNHASHED}main.js`),
      "rest.js": output("rest.js").replace(COMPILE_EARLY, ""),
    };
    return { scripts, later: Object.keys(inputs).map((path) => relative(copy, path)) };
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** The same scripts with numbered phrases, and for each language a file of each script's phrases. */
function translatedScripts() {
  const { modules, keys } = numberPhrases();
  const { scripts, later } = playersScripts(modules);
  const first = new Set(modules.flatMap((it) => (later.includes(it.path) ? [] : it.phrases)));
  const tags = readdirSync(join(WEB, "languages")).map((file) => parse(file).name);
  for (const tag of ["en-GB", ...tags]) {
    const translations = tags.includes(tag) ? JSON.parse(read(`languages/${tag}.json`)) : {};
    scripts[`${tag}.js`] = languageModule(keys, translations, (key) => first.has(key));
    scripts[`rest-${tag}.js`] = languageModule(keys, translations, (key) => !first.has(key));
  }
  return scripts;
}

/** Only comments and indents go: Debian 12's esbuild does not understand nested rules. */
function joinSheets(links) {
  const sheets = [...links.matchAll(/href="\/app\/([^"]+)"/g)].map(([, path]) => read(path));
  return sheets
    .join("")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\n\s+/g, "\n");
}

/** Adds a page's sheet to `built`, and returns the page with links to it and to its scripts. */
function buildPage(page, built) {
  const flat = (path) => path.replaceAll("/", "-").replace(/\.tsx?$/, ".js");
  const sheet = flat(page.replace("index.html", "styles.css"));
  built[sheet] = joinSheets(SHEETS.exec(read(page))[0]);
  return read(page)
    .replace(SHEETS, `<link rel="stylesheet" href="/app/built/${UNHASHED}${sheet}" />\n    `)
    .replace(SCRIPT, (path) => `built/${UNHASHED}${flat(path)}`);
}

/** The libraries' licences ask that their text goes wherever their code does. */
function licences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const texts = Object.entries(packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path]) => `${path.replace("node_modules/", "")}\n\n${readFileSync(`${path}/LICENSE`)}`);
  const text = texts.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<!doctype html><html lang="en"><title>Licences</title><pre>${text}</pre></html>`;
}

function build(folder) {
  const built = { ...translatedScripts(), "admin-main.js": bundle(WEB, ["admin/main.tsx"]) };
  for (const file of readdirSync(join(WEB, "libraries"))) {
    built[`${parse(file).name}.js`] = bundle(WEB, [`libraries/${file}`]);
  }
  const pages = ["index.html", "admin/index.html"].map((page) => [page, buildPage(page, built)]);
  const hash = createHash("sha256").update(JSON.stringify(built)).digest("hex").slice(0, 16);
  const files = Object.entries(built).map(([name, text]) => [`built/${hash}-${name}`, text]);

  rmSync(join(folder, "built"), { recursive: true, force: true });
  for (const [path, text] of [...files, ...pages]) {
    write(folder, path, text.replaceAll(UNHASHED, `${hash}-`));
  }
  write(folder, "licences.html", licences());
  for (const name of readdirSync(WEB).filter((it) => COPIED.test(it))) {
    write(folder, name, readFileSync(join(WEB, name)));
  }
}

function foldersIn(folder) {
  const inner = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [folder, ...inner.flatMap(({ name }) => foldersIn(join(folder, name)))];
}

async function keepBuilding(folder, [command, ...args]) {
  let child;
  for (;;) {
    let watchers;
    const edited = new Promise((resolve) => {
      watchers = foldersIn(WEB).map((each) => watch(each, resolve));
    });
    try {
      build(folder);
      if (child?.kill()) await once(child, "exit");
      if (command) child = spawn(command, args, { stdio: "inherit" });
      console.error(`Built ${folder}. Reload the page.`);
    } catch (error) {
      console.error(error.message);
    }
    await edited;
    await new Promise((resolve) => setTimeout(resolve, EDITS_SETTLE_MS));
    for (const watcher of watchers) watcher.close();
  }
}

const [folder, flag, ...command] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || (flag && flag !== "--watch")) {
  console.error("Usage: node client/web/tools/build.js FOLDER [--watch [COMMAND...]]");
  process.exitCode = 2;
} else if (flag) await keepBuilding(folder, command);
else build(folder);
