import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { tell } from "./actions.js";

const PAUSE_MS = 200;
const LONGEST = 100;

/**
 * A box that searches at each pause in the typing.
 * @param {string} label
 * @param {() => Promise<unknown>} search
 */
export function searchBox(label, search) {
  let timer = 0;
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => search().catch((error) => tell(messageOf(error))), PAUSE_MS);
  };
  const words = { "aria-label": label, placeholder: label, spellcheck: "false" };
  return h("input.search", { type: "search", maxlength: LONGEST, oninput, ...words });
}
