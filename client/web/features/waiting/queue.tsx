// The wait for a stranger in a quick match, with a drill to warm up on.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { Field } from "../../base/fields";
import { useInterval, useTimeout, useToggle } from "../../base/hooks";
import { sentences, t } from "../../base/phrases";
import { redirect } from "../../base/router";
import { useAnswer } from "../../model/api";
import { launch, PLANS } from "../../model/launch";
import { useHeard } from "../../model/listeners";
import type { Room } from "../../model/room";
import { Drill } from "../later";
import { VariantField } from "../variants/chooser";

const ASK_MS = 3000;
const COMPUTER_AFTER_MS = 10_000;

export function Queue({ room }: { room: Room }) {
  const { variant } = room.settings;
  const [wasLeft, setLeft] = useState(room.state.events.some(({ kind }) => kind === "abandoned"));
  // One state may stand for an opponent's coming and going.
  useHeard(room.onEvent, ({ kind }) => kind === "abandoned" && setLeft(true));
  const computer = useToggle();
  useTimeout(COMPUTER_AFTER_MS, computer.open);

  // Two who arrive together may be sent to different rooms, so each keeps asking.
  const { value, error, reload } = useAnswer("GET /v1/match", { variant, waiting_in: room.name });
  useInterval(ASK_MS, reload);
  useLayoutEffect(() => {
    if (value && value.room !== room.name) redirect(`/match?variant=${variant}&room=${value.room}`);
  }, [value]);

  const waiting = Math.max(1, value?.waiting ?? 1);
  const playComputer = () => launch(PLANS.computer("rival", variant, "classic"));
  const status = sentences(
    wasLeft && t("Your opponent has gone, so that game does not count."),
    value &&
      t("{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}", { waiting }),
    t("The game starts as soon as you have an opponent."),
  );
  return (
    <main class="queue page">
      <Drill>
        <h2>{t("Looking for an opponent…")}</h2>
        <p role="status">{error?.message ?? status}</p>
        <Field label={t("Variant")}>
          <VariantField value={variant} onChange={(id) => redirect(`/match?variant=${id}`)} />
        </Field>
        <div class="meanwhile" aria-live="polite">
          {computer.isOpen ? (
            <Button class="primary" icon="bot" onClick={playComputer}>
              {t("Play the computer instead")}
            </Button>
          ) : (
            <p class="muted">{t("Warm up meanwhile: which card makes a set?")}</p>
          )}
        </div>
      </Drill>
    </main>
  );
}
