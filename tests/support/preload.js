import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, tempDir } from "./process.js";

const built = new Map();

/** The path of a library for LD_PRELOAD, compiled from the C file of that name in this folder. */
export function preload(name) {
  if (!built.has(name)) {
    const [source, library] = [
      join(ROOT, `tests/support/${name}.c`),
      join(tempDir(), `${name}.so`),
    ];
    execFileSync("gcc", ["-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source]);
    built.set(name, library);
  }
  return built.get(name);
}
