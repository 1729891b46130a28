// Lets a person put each card and command on a key of their own.

import { commandNames, keyGrid } from "../learn/key-guide.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import {
  CHAIN_KEYS,
  isFree,
  keyFor,
  keyLabel,
  keyLabelsChanged,
  keyOrientation,
  moveKey,
  setOwnKeys,
  TABLE_KEYS,
} from "./keys.js";

export function openKeyEditor() {
  const refusal = h("p.error", { role: "alert" });
  /** @type {Map<HTMLButtonElement, () => void>} */
  const redraws = new Map();

  /** @param {string} name @param {string} label */
  const cap = (name, label) => {
    const key = h("button.key", { type: "button", translate: "no" });
    // Safari gives a button no focus for a click.
    key.addEventListener("click", () => key.focus());
    key.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (["Tab", "Shift", "Escape"].includes(event.key)) return;
      event.preventDefault();
      fill(refusal, !isFree(event) && `The ${event.key} key cannot be used for this.`);
      if (!isFree(event)) return;
      moveKey(name, event.code);
      const all = [...redraws.keys()];
      all[all.indexOf(key) + 1]?.focus();
    });
    redraws.set(key, () => {
      key.textContent = keyLabel(keyFor(name));
      key.setAttribute("aria-label", `${label}: ${key.textContent}`);
    });
    return key;
  };
  /** @type {[string, HTMLElement | HTMLElement[]][]} */
  const rows = [
    ["Cards", keyGrid(TABLE_KEYS.map((name, at) => cap(name, `Card ${at + 1}`)))],
    ["The chain", CHAIN_KEYS.map((name, at) => cap(name, `Chain card ${at + 1}`))],
  ];
  for (const [name, label] of Object.entries(commandNames("set")))
    rows.push([label, cap(name, label)]);

  openDialog("Your keys", ({ signal }) => {
    const draw = () => redraws.forEach((redraw) => redraw());
    draw();
    keyLabelsChanged.on(draw, signal);
    return [
      h("p", "Choose a key, and press the one that you want there. Keep typing to set the next."),
      h("p.muted", `These are for the ${keyOrientation()} table. The other has keys of its own.`),
      h(
        "dl.keys",
        rows.map(([label, keys]) => h("div", h("dt", label), h("dd", keys))),
      ),
      refusal,
      h(
        "div.row",
        button("", "Use the usual keys", () => setOwnKeys({})),
      ),
    ];
  });
}
