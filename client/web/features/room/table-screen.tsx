// The game, with the players and the chat beside it or, where they have no room, behind a button.

import { useRef, useState } from "preact/hooks";
import { classes, IconButton } from "../../base/buttons";
import { Dialog } from "../../base/dialog";
import { useMedia } from "../../base/hooks";
import { t } from "../../base/phrases";
import { useCommands } from "../../cards/keys";
import { useHeard } from "../../model/listeners";
import { isMutedByMe } from "../../model/mutes";
import type { Room } from "../../model/room";
import { Chat } from "../chat/chat";
import { Game } from "../game/game";
import { Players, ScoreStrip } from "../people/players";
import { LiveStandings } from "../series/standings-table";

const SMALL_SCREEN = "(width < 860px), (height < 500px)";

export function TableScreen({ room }: { room: Room }) {
  const { state, seat, humans, presence, hasSeries } = room;
  const isSolo =
    seat && humans.length + presence.watching === 1 && !hasSeries && !state.quick_match;
  // Someone who comes or goes during a game must not move the cards.
  const beganSolo = useRef(isSolo);
  if (state.phase !== "playing") beganSolo.current = isSolo;
  const isCompact = useMedia(SMALL_SCREEN) || beganSolo.current;
  return (
    <main class={classes("room", isCompact && "compact")} data-phase={state.phase}>
      <Game room={room} />
      {isCompact ? (
        <div class="top line">
          <ScoreStrip room={room} />
          {(!isSolo || room.chat.lines.length > 0) && <PlayersAndChat room={room} />}
        </div>
      ) : (
        <div class="side stack">
          <Players room={room} />
          <LiveStandings room={room} />
          <Chat room={room} />
        </div>
      )}
    </main>
  );
}

function PlayersAndChat({ room }: { room: Room }) {
  const [openedBy, open] = useState<"button" | "key" | null>(null);
  const [hasNews, setHasNews] = useState(false);
  const show = (by: typeof openedBy) => (open(by), setHasNews(false));
  useCommands({ chat: () => show("key") });
  useHeard(room.chat.onLine, ({ player }) => {
    if (!openedBy && player !== room.me && !isMutedByMe(room, player)) setHasNews(true);
  });
  return (
    <>
      <IconButton
        class={classes("chat-button", hasNews && "unread")}
        icon="chat"
        label={t("Players and chat")}
        onClick={() => show("button")}
      />
      {openedBy && (
        <Dialog title={t("Players and chat")} onClose={() => open(null)}>
          <Players room={room} />
          <Chat room={room} takesKeys={openedBy === "key"} />
        </Dialog>
      )}
    </>
  );
}
