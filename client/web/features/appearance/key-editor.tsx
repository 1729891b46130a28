// Lets a person put each card and command on a key of their own.

import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { t } from "../../base/phrases";
import { KeyGrid, shortcutOf } from "../../cards/key-cap";
import * as keys from "../../cards/keys";

const COMMANDS = keys.commandNames("set");
/** What each named key does. */
const USES: Record<string, string> = Object.fromEntries([
  ...keys.TABLE_KEYS.map((name, at) => [name, t("Card {number}", { number: at + 1 })]),
  ...keys.CHAIN_KEYS.map((name, at) => [name, t("Chain card {number}", { number: at + 1 })]),
  ...Object.entries(COMMANDS),
]);

const remarkOnMove = (use: string, key: string) =>
  t("“{use}” had that key, and has moved to {key}.", { use, key });

export function KeyEditor({ onClose }: Closable) {
  const [remark, setRemark] = useState("");
  const assign = (name: string, event: TargetedKeyboardEvent<HTMLElement>) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (["Tab", "Shift", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (!keys.isFree(event))
      return setRemark(t("The {key} key cannot be used for this.", { key: event.key }));
    const moved = keys.moveKey(name, event.code);
    setRemark(moved ? remarkOnMove(USES[moved], shortcutOf(moved)) : "");
    const all = [...document.querySelectorAll<HTMLElement>("button.key")];
    all[all.indexOf(event.currentTarget) + 1]?.focus();
  };
  const keyButton = (name: string) => (
    <button
      type="button"
      class="key"
      translate={false}
      aria-label={`${USES[name]}: ${shortcutOf(name)}`}
      // Safari gives a button no focus for a click.
      onClick={(event) => event.currentTarget.focus()}
      onKeyDown={(event) => assign(name, event)}
    >
      {shortcutOf(name)}
    </button>
  );
  const groups = [
    [t("Cards"), <KeyGrid>{keys.TABLE_KEYS.map(keyButton)}</KeyGrid>],
    [t("The chain"), keys.CHAIN_KEYS.map(keyButton)],
    ...Object.entries(COMMANDS).map(([name, use]) => [use, keyButton(name)]),
  ];
  const reset = () => {
    keys.setOwnKeys({});
    setRemark("");
  };
  return (
    <Dialog title={t("Your keys")} onClose={onClose}>
      <p>
        {t("Choose a key, and press the one that you want there. Keep typing to set the next.")}
      </p>
      <p class="muted">
        {keys.keyOrientation() === "upright"
          ? t("These are for the upright table. The other has keys of its own.")
          : t("These are for the sideways table. The other has keys of its own.")}
      </p>
      <p class="key-remark" role="alert">
        {remark}
      </p>
      <dl class="keys">
        {groups.map(([use, buttons]) => (
          <div>
            <dt>{use}</dt>
            <dd>{buttons}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <Button onClick={reset}>{t("Use the usual keys")}</Button>
      </div>
    </Dialog>
  );
}
