// Every variant at a glance: by family, from the easiest, each with a picture and a sentence.

import { useLayoutEffect } from "preact/hooks";
import { Dialog, type Closable } from "../../base/dialog";
import { useField } from "../../base/fields";
import { useToggle } from "../../base/hooks";
import { t } from "../../base/phrases";
import { CardRow } from "../../cards/art";
import { exampleOf } from "../../model/examples";
import { allVariants, DIFFICULTIES, variantName, type VariantInfo } from "../../model/variants";
import type { Variant } from "../../protocol/types";

type Choice = { value?: Variant; onChange: (variant: Variant) => unknown };

/** For a `Field`: shows a variant's name, and opens the chooser. */
export function VariantField(props: Required<Choice> & { disabled?: boolean }) {
  const chooser = useToggle();
  const name = variantName(props.value);
  return (
    <>
      <button
        {...useField()}
        type="button"
        class="select"
        disabled={props.disabled}
        value={props.value}
        aria-haspopup="dialog"
        // The field's label hides the button's text from a screen reader.
        aria-description={name}
        onClick={chooser.open}
      >
        {name}
      </button>
      {chooser.isOpen && !props.disabled && <VariantChooser {...props} onClose={chooser.close} />}
    </>
  );
}

export function VariantChooser({ value, onChange, onClose }: Choice & Closable) {
  useLayoutEffect(() => {
    document.querySelector(".chooser [aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const choose = (variant: Variant) => {
    onClose();
    onChange(variant);
  };
  const entry = (info: VariantInfo) => (
    <li>
      <button
        type="button"
        class="option"
        aria-current={info.variant === value || undefined}
        onClick={() => choose(info.variant)}
      >
        <span class="sample" style={{ "--cards": exampleOf(info).length }} aria-hidden="true">
          <CardRow cards={exampleOf(info)} />
        </span>
        <b>{info.name}</b>
        <span class="tag">{DIFFICULTIES[info.difficulty]}</span>
        <small class="muted">{info.about}</small>
      </button>
    </li>
  );
  return (
    <Dialog title={t("Choose a variant")} class="variants" onClose={onClose}>
      {[...new Set(allVariants.map(({ family }) => family))].map((family) => [
        <h3>{family}</h3>,
        <ul class="chooser columns">
          {allVariants.filter((it) => it.family === family).map(entry)}
        </ul>,
      ])}
    </Dialog>
  );
}
