// /me: a player's progress and games, and their devices.

import { Name, PageHead, Panel } from "../base/blocks";
import { DialogButton } from "../base/dialog";
import { useNeeded } from "../base/hooks";
import { t } from "../base/phrases";
import { Link } from "../base/router";
import { Devices } from "../features/account/devices";
import { EarlierKeys } from "../features/account/earlier-keys";
import { Privacy } from "../features/account/privacy";
import { RenameDialog } from "../features/players/name";
import { CodeButton } from "../features/players/switch-player";
import { hasKinds, KindsChart } from "../features/practice/kinds-chart";
import { Games } from "../features/profile/games";
import { Progress } from "../features/profile/progress";
import { Ratings } from "../features/profile/ratings";
import { Page } from "../features/shell/page";
import { fetchPages, request } from "../model/api";
import { owner } from "../model/identity";
import { fetchMe } from "../model/me";
import { usesSignIn } from "../model/session";
import type { GamesAnswer } from "../protocol/types";

const FIRST_PAGE = 10;
/** How many games the figures are drawn from. */
const HISTORY = 300;
const NO_GAMES: GamesAnswer = { items: [], next: null };

export function MePage() {
  const career = useNeeded(fetchCareer, [owner.token]);
  return (
    <Page title={t("You")}>
      <PageHead title={<Name>{owner.name}</Name>} lead={t("Only you can see this page.")}>
        <div class="row">
          <DialogButton icon="edit" label={t("Change name")}>
            {(close) => <RenameDialog onClose={close} />}
          </DialogButton>
          {!usesSignIn && <CodeButton />}
        </div>
      </PageHead>
      {career && <Career {...career} />}
    </Page>
  );
}

function Career({ me, latest, pages }: Awaited<ReturnType<typeof fetchCareer>>) {
  const history = pages.flatMap(({ items }) => items);
  const source = pages.at(-1)?.next
    ? t("From your last {count, plural, other {# games}}.", { count: history.length })
    : undefined;
  const noGames = [t("No games yet."), " ", <Link href="/">{t("Play one")}</Link>];
  return (
    <>
      <Progress title={t("Your progress")} history={history} source={source} />
      <Games title={t("Your games")} first={latest} empty={noGames} />
      <div class="columns">
        {me && hasKinds(me) && (
          <Panel title={t("Kinds of set")}>
            <KindsChart {...me} offersPractice />
          </Panel>
        )}
        {me && <Ratings {...me} />}
        {me && !usesSignIn && <Devices me={me} />}
        {me && <Privacy me={me} />}
        <EarlierKeys isKnown={me !== null} />
      </div>
    </>
  );
}

async function fetchCareer(signal: AbortSignal) {
  const me = await fetchMe(signal);
  if (!me) return { me, latest: NO_GAMES, pages: [] };
  // The name may have been changed on another device.
  owner.update({ name: me.name });
  const [latest, pages] = await Promise.all([
    request("GET /v1/me/games", { params: { limit: FIRST_PAGE }, signal }),
    fetchPages<GamesAnswer>("/v1/me/games?limit=100", HISTORY, signal),
  ]);
  return { me, latest, pages };
}
