import { useState } from "preact/hooks";
import { Hero } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { t } from "../../base/phrases";
import { prefer } from "../../base/preferences";
import { Link } from "../../base/router";
import { randomSet } from "../../cards/arithmetic";
import { CardPicture } from "../../cards/art";
import { describeUsualGame, playUsualGame, usualGame } from "./usual-game";

export function PlayNow() {
  const isSettle = usualGame().rules === "settle";
  const playOtherRules = () => {
    prefer({ rules: isSettle ? "classic" : "settle" });
    playUsualGame();
  };
  const title = [t("Three cards."), " ", <em>{t("Quickest eye wins.")}</em>];
  const tutorial = <Link href="/learn?tutorial">{t("New to Set? Learn it in two minutes")}</Link>;
  return (
    <Hero title={title} text={tutorial} art={<ExampleSet />}>
      <Button
        class="gold large"
        icon="play"
        aria-describedby="usual-game"
        onClick={() => playUsualGame()}
      >
        {t("Play")}
      </Button>
      <Button onClick={playOtherRules}>{isSettle ? t("Play classic") : t("Play Settle")}</Button>
      <small id="usual-game" class="muted">
        {describeUsualGame()}
      </small>
    </Hero>
  );
}

function ExampleSet() {
  const [cards, setCards] = useState(["0020", "1111", "2202"]);
  const showAnother = () => setCards(randomSet(3 + Math.round(Math.random())));
  return (
    <button type="button" class="fan" aria-label={t("Show another set")} onClick={showAnother}>
      {cards.map((card) => (
        <CardPicture key={cards.join() + card} card={card} />
      ))}
    </button>
  );
}
