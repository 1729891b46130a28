// /: three ways in, each one press away. A returning player's own things come first.

import { Name } from "../base/blocks";
import { Button } from "../base/buttons";
import { DialogButton } from "../base/dialog";
import { Icon } from "../base/icons";
import { rich, t } from "../base/phrases";
import { LinkButton } from "../base/router";
import { CodeForm } from "../features/code/code-form";
import { Activity } from "../features/home/activity";
import { MoreWays } from "../features/home/more-ways";
import { PlayNow } from "../features/home/play-now";
import { UpcomingEvents } from "../features/home/public-rooms";
import { useYourRooms, YourRooms } from "../features/home/your-rooms";
import { SwitchPlayer } from "../features/players/switch-player";
import { Page } from "../features/shell/page";
import { useAnswer } from "../model/api";
import { owner } from "../model/identity";
import { launch, PLANS } from "../model/launch";
import { otherPlayers } from "../model/players";

export function HomePage() {
  const rooms = useYourRooms();
  // Rooms that came later would push Play away from under a finger.
  if (owner.token && rooms.value === undefined && !rooms.error) return <Page title="" />;
  return (
    <Page title="">
      <div class="home stack">
        <YourRooms {...rooms} />
        <PlayNow />
        <div class="ways">
          <Button class="way" icon="people" onClick={() => launch(PLANS.friends())}>
            {t("Play with friends")}
          </Button>
          <TodaysPuzzle />
          <CodeForm />
          <DialogButton icon="more" label={t("More ways to play")}>
            {(close) => <MoreWays onClose={close} />}
          </DialogButton>
        </div>
        <Activity />
        <UpcomingEvents />
        <PlayingAs />
      </div>
    </Page>
  );
}

function TodaysPuzzle() {
  const you = useAnswer("GET /v1/daily", { limit: 1 }).value?.you;
  const count = you?.streak ?? 0;
  const streak = t("{count, plural, one {# day} other {# days in a row}}", { count });
  return (
    <LinkButton class="way" href="/daily">
      <Icon name={you?.try === "done" ? "check" : "calendar"} />
      {t("Today’s puzzle")}
      {count > 0 && <span class="tag gold">{streak}</span>}
    </LinkButton>
  );
}

/** Tells the next person at a shared device whose games these are. */
function PlayingAs() {
  if (!owner.token && otherPlayers().length === 0) return null;
  return (
    <p class="footnote muted">
      <span>{rich("You are playing as {name}.", { name: <Name>{owner.name}</Name> })}</span>
      <DialogButton class="link" label={t("Switch player")}>
        {(close) => <SwitchPlayer onClose={close} />}
      </DialogButton>
    </p>
  );
}
