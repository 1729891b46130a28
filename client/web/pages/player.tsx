// /u/PLAYER: the profile of someone who has chosen to have one.

import { useState } from "preact/hooks";
import { ConfirmButton } from "../base/action-buttons";
import { FigureRow, Name, PageHead, Panel } from "../base/blocks";
import { useNeeded } from "../base/hooks";
import { t } from "../base/phrases";
import type { PageProps } from "../base/router";
import { Games } from "../features/profile/games";
import { Progress } from "../features/profile/progress";
import { Ratings } from "../features/profile/ratings";
import { NoticePage, Page } from "../features/shell/page";
import { request } from "../model/api";
import { fetchMe } from "../model/me";
import { nullOn } from "../protocol/http";
import type { PublicId } from "../protocol/types";

export function PlayerPage({ id }: PageProps) {
  const answers = useNeeded(
    (signal) => Promise.all([fetchProfile(id, signal), fetchMe(signal)]),
    [id],
  );
  if (!answers) return null;
  const [profile, viewer] = answers;
  if (!profile) {
    const text = t("The link may be mistyped, or the profile private.");
    return <NoticePage title={t("There is no such profile")} text={text} />;
  }

  const { player, name, standings, games, against } = profile;
  const isOther = viewer !== null && viewer.player !== player;
  const lead = t("A public profile. It shows only games from public rooms.");
  const empty = t("No games in public rooms yet.");
  return (
    <Page title={name}>
      <PageHead title={<Name>{name}</Name>} lead={lead} />
      {isOther && against && (
        <Panel title={t("You against them")}>
          <FigureRow
            figures={{
              [t("You won")]: against.won,
              [t("Tied")]: against.tied,
              [t("You lost")]: against.lost,
            }}
          />
        </Panel>
      )}
      <Ratings standings={standings} />
      <Progress title={t("Progress")} history={games} />
      <Games title={t("Games")} first={{ items: games, next: null }} empty={empty} />
      {isOther && <Report player={player} />}
    </Page>
  );
}

function fetchProfile(player: PublicId, signal: AbortSignal) {
  return request("GET /v1/players/{player}", { params: { player }, signal }).catch(nullOn(404));
}

function Report({ player }: { player: PublicId }) {
  const [isSent, setSent] = useState(false);
  return (
    <div class="row">
      <ConfirmButton
        class="quiet"
        label={t("Report this name")}
        text={t("Whoever runs this server will look at it.")}
        action={t("Send report")}
        onAct={() => request("POST /v1/reports", { json: { player } }).then(() => setSent(true))}
      />
      <p class="muted" role="status">
        {isSent && t("Reported. Thank you.")}
      </p>
    </div>
  );
}
