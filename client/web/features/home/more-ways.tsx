// Every way to play that the home page does not show.

import { Button } from "../../base/buttons";
import { Dialog, DialogButton, type Closable } from "../../base/dialog";
import { Field, Select, Tabs, type Options } from "../../base/fields";
import { t } from "../../base/phrases";
import { prefer } from "../../base/preferences";
import { LinkButton } from "../../base/router";
import { launchFormat } from "../../model/formats";
import { LEVEL_OPTIONS, OPPONENT_OPTIONS, RULES_OPTIONS } from "../../model/game-names";
import { VariantChooser } from "../variants/chooser";
import { OpenRooms } from "./public-rooms";
import { chooseOpponent, playUsualGame, usualGame } from "./usual-game";

const ABOUT_RULES = {
  classic: t("The usual rules: a point for each set that you find."),
  settle: t("A timed game: you lose points when you are slow."),
};
const COMPANY: Options<"alone" | "computer"> = [
  ["alone", t("On my own")],
  ["computer", t("Against the computer")],
];

export function MoreWays({ onClose }: Closable) {
  return (
    <Dialog title={t("More ways to play")} class="more-ways" onClose={onClose}>
      <OwnGame />
      <h3>{t("With other people")}</h3>
      <div class="choice-grid">
        <LinkButton href="/match">{t("Quick match")}</LinkButton>
        <Button onClick={() => launchFormat("class")}>{t("Host a class")}</Button>
        <Button onClick={() => launchFormat("tournament")}>{t("Host a tournament")}</Button>
        <Button onClick={() => launchFormat("arena")}>{t("Host an arena")}</Button>
      </div>
      <h3>{t("Get better")}</h3>
      <div class="choice-grid">
        <LinkButton href="/learn">{t("How to play")}</LinkButton>
        <LinkButton href="/practice">{t("Practice")}</LinkButton>
      </div>
      <h3>{t("Open rooms")}</h3>
      <OpenRooms />
    </Dialog>
  );
}

/** Its choices are those that Play then keeps. */
function OwnGame() {
  const { rules, level, opponent } = usualGame();
  return (
    <>
      <Tabs
        label={t("Rules")}
        options={RULES_OPTIONS}
        value={rules}
        onChange={(rules) => prefer({ rules })}
      />
      <p class="muted">{ABOUT_RULES[rules]}</p>
      <Tabs
        label={t("Opponent")}
        options={COMPANY}
        value={opponent ? "computer" : "alone"}
        onChange={(choice) => prefer({ computer: choice === "computer" })}
      />
      {(opponent || rules === "settle") && (
        <Field label={t("Level")}>
          {opponent ? (
            <Select options={OPPONENT_OPTIONS} value={opponent} onChange={chooseOpponent} />
          ) : (
            <Select options={LEVEL_OPTIONS} value={level} onChange={(level) => prefer({ level })} />
          )}
        </Field>
      )}
      <div class="choice-grid">
        <Button class="primary" onClick={() => playUsualGame()}>
          {t("Start game")}
        </Button>
        <DialogButton label={t("Play a variant")}>
          {(close) => <VariantChooser onChange={playUsualGame} onClose={close} />}
        </DialogButton>
      </div>
    </>
  );
}
