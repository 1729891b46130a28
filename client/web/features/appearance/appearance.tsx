import { Dialog, DialogButton, IconDialogButton, type Closable } from "../../base/dialog";
import { Field, Select, Switch } from "../../base/fields";
import { t } from "../../base/phrases";
import { prefer, preferences, type Preferences } from "../../base/preferences";
import { CardRow } from "../../cards/art";
import { KeyEditor } from "../later";
import { ColourEditor, ownColours } from "./colour-editor";

/** A touch screen never shows the keys' labels. */
const touch = matchMedia("(pointer: coarse)");

const auto = t("Automatic");
const CHOICES: { [K in keyof Preferences]?: Record<Preferences[K] & string, string> } = {
  theme: { auto, light: t("theme|Light"), dark: t("theme|Dark") },
  face: { auto, classic: t("Classic"), settle: t("Settle") },
  palette: {
    standard: t("palette|Standard"),
    "red-green": t("Red–green safe"),
    "blue-yellow": t("Blue–yellow safe"),
    own: t("My own"),
  },
  orientation: { auto, upright: t("Upright"), sideways: t("Sideways") },
};

const LABELS = {
  theme: [t("Theme")],
  face: [t("Card design"), t("Only you see the change.")],
  palette: [t("Card colours"), t("Change these if you are colour-blind.")],
  marks: [t("Colour letters"), t("Each card shows the first letter of its colour.")],
  sound: [t("Sounds")],
  orientation: [t("Card layout"), t("Three rows, or three columns.")],
  focus: [t("Focus mode"), t("A game shows nothing but its cards.")],
  keys: [t("Key labels"), t("Each card shows the key that picks it.")],
};

export function AppearanceButton() {
  return (
    <IconDialogButton icon="look" label={t("Appearance")}>
      {(close) => <AppearanceDialog onClose={close} />}
    </IconDialogButton>
  );
}

function AppearanceDialog({ onClose }: Closable) {
  return (
    <Dialog title={t("Appearance")} onClose={onClose}>
      <div class="felt showcase">
        <CardRow cards={["0000", "1111", "2222"]} />
      </div>
      <div class="fields">
        <Preference name="theme" />
        <Preference name="face" />
        <Preference name="palette" />
        {preferences.value.palette === "own" && <ColourEditor />}
        <Preference name="marks" />
        <Preference name="sound" />
      </div>
      <h3>{t("For fast play")}</h3>
      <div class="fields">
        <Preference name="orientation" />
        <Preference name="focus" />
        {!touch.matches && <Preference name="keys" />}
      </div>
      <div class="row" hidden={touch.matches}>
        <DialogButton label={t("Choose your keys")}>
          {(close) => <KeyEditor onClose={close} />}
        </DialogButton>
      </div>
    </Dialog>
  );
}

function Preference({ name }: { name: keyof typeof LABELS }) {
  const [label, about] = LABELS[name];
  const value = preferences.value[name];
  const choose = (value: unknown) =>
    prefer({ [name]: value, ...(value === "own" && ownColours()) });
  return (
    <Field label={label} about={about}>
      {typeof value === "boolean" ? (
        <Switch value={value} onChange={choose} />
      ) : (
        <Select
          options={Object.entries<string>(CHOICES[name] ?? {})}
          value={value}
          onChange={choose}
        />
      )}
    </Field>
  );
}
