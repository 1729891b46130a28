// The published schemas tolerate additions. Tests hold real traffic to a closed copy of them, so
// that a field, kind or code cannot be sent without being documented.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { ROOT } from "./process.js";

export const PROTO = join(ROOT, "proto");

/** The names of the schemas in `client`, `server` or `http`. */
export const schemaNames = (folder) =>
  readdirSync(join(PROTO, "schemas", folder)).map((file) => file.replace(/\.json$/, ""));

/** A reviver for `JSON.parse` that forbids whatever a schema does not list. */
function close(_key, node) {
  if (node?.["x-extensible-enum"]) return { ...node, enum: node["x-extensible-enum"] };
  if (node?.type === "object") return { additionalProperties: false, ...node };
  return node;
}

/** Every test file loads the schemas, and only documents.test.js needs to check them. */
const QUICK_TO_LOAD = {
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
};

function loadSchemas(reviver, options) {
  const ajv = new Ajv({ keywords: ["x-extensible-enum"], strictTypes: false, ...options });
  const files = readdirSync(join(PROTO, "schemas"), { recursive: true });
  for (const file of files.filter((name) => name.endsWith(".json"))) {
    const path = `schemas/${file}`;
    ajv.addSchema(JSON.parse(readFileSync(join(PROTO, path), "utf8"), reviver), path);
  }
  return (path, value) => {
    const validate = ajv.getSchema(path);
    if (!validate) return `there is no ${path}`;
    if (validate(value)) return undefined;
    const [{ instancePath, message, params }] = validate.errors;
    return `${path}: ${instancePath} ${message} ${JSON.stringify(params)}`;
  };
}

/** Why a value does not fit the closed copy of the schema at a path under proto/, if it does not. */
export const strictFault = loadSchemas(close, QUICK_TO_LOAD);

/** The same for the schemas as they are published. */
export const loadPublishedSchemas = () => loadSchemas();

export function checkSchema(path, value) {
  const fault = strictFault(path, value);
  if (fault) assert.fail(`This breaks the contract (${fault}):\n${JSON.stringify(value)}`);
}

/** `sender` is "client" or "server". */
export const checkMessage = (sender, message) =>
  checkSchema(`schemas/${sender}/${message.type}.json`, message);
