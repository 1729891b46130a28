// /g/ID: a finished game. With ?race=PLAYER, no cards but the offer of a race against that player.

import { PageHead } from "../base/blocks";
import { Button } from "../base/buttons";
import { CopyButton } from "../base/copy";
import { clock, date } from "../base/format";
import { useNeeded } from "../base/hooks";
import { dotted, t } from "../base/phrases";
import { LinkButton, type PageProps } from "../base/router";
import { useFaceOf } from "../cards/look";
import { Challenge, raceTitle } from "../features/race/challenge";
import { raceLink, racerIn, startRace } from "../features/race/ghost";
import { RaceResult } from "../features/race/race-result";
import { ReplayViewer } from "../features/replay/replay-viewer";
import { Outcome } from "../features/result/outcome";
import { NoticePage, Page } from "../features/shell/page";
import { gameName } from "../model/game-names";
import { useSharedAddress } from "../model/invitation";
import { fetchReplay } from "../model/replays";
import type { ReplayAnswer } from "../protocol/types";

export function ReplayPage({ id, query }: PageProps) {
  const replay = useNeeded((signal) => fetchReplay(id, signal), [id]);
  if (replay === undefined) return null;
  if (replay === null) {
    return (
      <NoticePage
        title={t("There is no such game")}
        text={t("The link may be mistyped, or the game too old to be kept.")}
      />
    );
  }
  if (!query.has("race")) return <Replay replay={replay} />;
  const ghost = racerIn(replay, query.get("race"));
  if (!ghost) {
    return (
      <NoticePage title={t("This game cannot be raced")} text={t("You can still see how it went.")}>
        <LinkButton class="primary" href={`/g/${id}`}>
          {t("Replay")}
        </LinkButton>
      </NoticePage>
    );
  }
  return (
    <Page title={raceTitle(ghost)}>
      <Challenge replay={replay} ghost={ghost} />
    </Page>
  );
}

function Replay({ replay }: { replay: ReplayAnswer }) {
  useFaceOf(replay.settings.rules);
  const link = raceLink(replay, useSharedAddress().base);
  const ghost = racerIn(replay);
  const yours = replay.players.find(({ you }) => you);
  const { settings, ended_at, duration_ms, finished } = replay;
  const facts = dotted([date(ended_at), clock(duration_ms), !finished && t("Not finished")]);
  return (
    <Page title={t("Replay")}>
      <PageHead title={t("Replay: {game}", { game: gameName(settings) })} lead={facts}>
        {ghost && link && (
          <div class="row">
            <Button class="primary" icon="flag" onClick={() => startRace(replay, ghost)}>
              {raceTitle(ghost)}
            </Button>
            <CopyButton label={t("Challenge a friend")} text={link} />
          </div>
        )}
      </PageHead>
      <ReplayViewer replay={replay} offersPractice>
        {settings.ghost ? (
          <RaceResult replay={replay} />
        ) : (
          yours && <Outcome player={yours} day={replay.day} />
        )}
      </ReplayViewer>
    </Page>
  );
}
