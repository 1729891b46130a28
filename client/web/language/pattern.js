// The syntax of a phrase, which is a small part of ICU's MessageFormat:
//   {name}
//   {count, plural, =0 {no cards} one {# card} other {# cards}}
//   {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}
//   {shape, select, oval {rotes} other {rote}}

/** @typedef {{name: string, kind?: string, branches?: Record<string, Pattern>}} Placeholder */
/** @typedef {(string | Placeholder)[]} Pattern */

/**
 * @param {string} phrase
 * @returns {Pattern} in which "#" has become a placeholder for the nearest count
 * @throws {SyntaxError}
 */
export function parse(phrase) {
  let rest = phrase;

  /** @param {RegExp} token */
  function take(token) {
    const match = token.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  /** @param {string} what @returns {never} */
  function expected(what) {
    throw new SyntaxError(
      `Expected ${what} after “${phrase.slice(0, phrase.length - rest.length)}”`,
    );
  }

  /** @param {string} [count] the name that "#" stands for */
  function sequence(count) {
    /** @type {Pattern} */
    const parts = [];
    while (rest && !rest.startsWith("}")) {
      const text = take(count ? /^[^{}#]+/ : /^[^{}]+/);
      if (text) parts.push(text[0]);
      else parts.push(count && take(/^#/) ? { name: count } : placeholder(count));
    }
    return parts;
  }

  /** @param {string} [count] @returns {Placeholder} */
  function placeholder(count) {
    const [, name, kind] =
      take(/^\{(\w+)(?:\}|, *(plural|selectordinal|select),)/) ?? expected("a placeholder");
    if (!kind) return { name };
    /** @type {Record<string, Pattern>} */
    const branches = Object.create(null);
    for (let label; (label = take(/^\s*(=?[\w-]+) *\{/));) {
      branches[label[1]] = sequence(kind === "select" ? count : name);
      if (!take(/^\}/)) expected("}");
    }
    if (!branches.other) expected("the branch “other”");
    if (!take(/^\s*\}/)) expected("}");
    return { name, kind, branches };
  }

  const pattern = sequence();
  return rest ? expected("no }") : pattern;
}

/** The English of a key, without the context that tells "verb|Watch" from "noun|Watch". @param {string} key */
export function english(key) {
  return key.replace(/^[\w -]+\|/, "");
}
