import type { ComponentChildren } from "preact";
import { t } from "../../base/phrases";
import { KeyGrid, shortcutOf } from "../../cards/key-cap";
import { CHAIN_KEYS, commandNames, TABLE_KEYS } from "../../cards/keys";
import type { VariantInfo } from "../../model/variants";

type KeyGuideProps = {
  variant: VariantInfo;
  /** The names of those that this game has. Without it, all. */
  commands?: string[];
  /** Whether a pick can be taken back. */
  unpicks: boolean;
};

const cap = (label: string) => <kbd translate={false}>{label}</kbd>;
const key = (name: string) => cap(shortcutOf(name));
const row = (effect: string, keys: ComponentChildren) => (
  <div>
    <dt>{effect}</dt>
    <dd>{keys}</dd>
  </div>
);

/** The keys, as the viewer has set them. */
export function KeyGuide({ variant, commands, unpicks }: KeyGuideProps) {
  const has = (name: string) => name === "focus" || !commands || commands.includes(name);
  const slots = variant.more_cards ? TABLE_KEYS : TABLE_KEYS.slice(0, variant.table_size);
  const { from_chain, least_match_size, match_size, noun } = variant;
  return (
    <dl class="keys">
      {row(t("Pick a card"), <KeyGrid>{slots.map(key)}</KeyGrid>)}
      {from_chain > 0 && row(t("Pick from the chain"), CHAIN_KEYS.slice(0, match_size).map(key))}
      {least_match_size < match_size && row(t("Claim"), key("Enter"))}
      {unpicks && row(t("Unpick one, or all"), [t("key|Backspace"), t("key|Esc")].map(cap))}
      {Object.entries(commandNames(noun)).map(([name, does]) => has(name) && row(does, key(name)))}
      {row(t("Start a game"), key("Enter"))}
      {has("chat") && row(t("Chat"), cap("/"))}
      {row(t("Help"), cap("?"))}
    </dl>
  );
}
