// Numbers, times and lists as people read them.

const LIST = new Intl.ListFormat("en-GB");
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** @param {number} ms @returns {string} such as "4:07" */
export function clock(ms) {
  const total = Math.max(0, Math.floor(ms / 1000));
  const pad = (/** @type {number} */ value) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
}

/** @param {number} ms @returns {string} such as "4:07.3" */
export function stopwatch(ms) {
  return `${clock(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** @param {number | null} ms @returns {string} such as "7.3 s" */
export function seconds(ms) {
  return ms === null ? "–" : `${(ms / 1000).toFixed(1)} s`;
}

/** @param {number} ms a length of time in the rules @returns {string} such as "2 s" or "8.3 s" */
export function span(ms) {
  return `${Number((ms / 1000).toFixed(1))} s`;
}

/** @param {number} ms since 1970 */
export function date(ms) {
  return DATE.format(ms);
}

/** @param {number | null} score @returns {string} with a true minus sign; "?" while hidden */
export function points(score) {
  return score === null ? "?" : String(score).replace("-", "−");
}

/** @param {number} change */
export function signed(change) {
  return change > 0 ? `+${change}` : points(change);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
}

/** @param {string[]} items @returns {string} such as "Ada, Bob and Cy" */
export function listed(items) {
  return LIST.format(items);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
