import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { Name } from "../../base/blocks";
import { Button, IconButton } from "../../base/buttons";
import { Dialog, IconDialogButton, OnTop } from "../../base/dialog";
import { useTimeout, useToggle } from "../../base/hooks";
import { dotted, sentences, t } from "../../base/phrases";
import { prefer, preferences } from "../../base/preferences";
import { Stored } from "../../base/storage";
import { useCommands } from "../../cards/keys";
import { gameName } from "../../model/game-names";
import { useHeard } from "../../model/listeners";
import type { Room } from "../../model/room";
import { AppearanceButton } from "../appearance/appearance";
import { commandsOf } from "../game/actions";
import { MOVES } from "../game/caption";
import { Help, RoomMenu } from "../later";
import { NOTICE_TITLE, noticeRead, OperatorNotice } from "../notices/notices";
import { ArrivalsButton } from "../people/arrivals";
import { roundName, tableName } from "../series/words";
import { Brand } from "../shell/header";
import { goHome } from "../warnings/warnings";

const WARNING_SHOWS_MS = 6000;
const NO_STORAGE = t(
  "This browser blocks storage, so once this tab is closed you will be someone new here.",
);

export function RoomHeader({ room }: { room: Room }) {
  const [help, notice] = [useToggle(), useToggle()];
  useCommands({ help: help.open });
  const { sound } = preferences.value;
  const text = room.operatorNotice.value;
  const hasNotice = text !== "" && noticeRead.get() !== text;
  useLayoutEffect(() => void (hasNotice && announce(`${NOTICE_TITLE}: ${text}`)), [text]);
  const readNotice = () => (notice.open(), noticeRead.set(text));
  return (
    <>
      <header class="room-head">
        <Brand onClick={(event) => (event.preventDefault(), goHome(room))} />
        <h1>{titleOf(room)}</h1>
        {/* During a game it is a button, since nothing may move or cover a card. */}
        {hasNotice && room.isRunning && (
          <Button class="gold alert-button" icon="flag" onClick={readNotice}>
            <span class="unseen">{NOTICE_TITLE}</span>
            <span class="name long" dir="auto">
              {text}
            </span>
          </Button>
        )}
        <ArrivalsButton room={room} />
        <IconButton
          class="mute-button"
          icon={sound ? "sound" : "muted"}
          label={t("sound|Mute")}
          aria-pressed={!sound}
          onClick={() => prefer({ sound: !sound })}
        />
        <IconButton icon="help" label={t("How to play")} onClick={help.open} />
        <AppearanceButton />
        <IconDialogButton icon="menu" label={t("Room menu")}>
          {(close) => <RoomMenu room={room} onClose={close} />}
        </IconDialogButton>
        <Banner room={room} />
      </header>
      {!room.isRunning && <OperatorNotice text={text} />}
      {help.isOpen && <Help state={room.state} commands={commandsOf(room)} onClose={help.close} />}

      {notice.isOpen && (
        <Dialog title={NOTICE_TITLE} onClose={notice.close}>
          <p dir="auto">{text}</p>
        </Dialog>
      )}
    </>
  );
}

function titleOf({ state, settings, standings, seat, isRunning }: Room) {
  const isInRound = seat && isRunning && standings?.running;
  const where = dotted([
    state.quick_match && t("Quick match"),
    isInRound && standings.rounds > 1 && roundName(standings.round, standings.rounds),
    isInRound && settings.seating === "groups" && tableName(state.table_number ?? 1),
  ]);
  if (settings.title && !where) return <Name>{settings.title}</Name>;
  return dotted([where, gameName(settings)]);
}

/** Says that play is held up. Other warnings, such as a refused command, show here for a moment. */
function Banner({ room }: { room: Room }) {
  const [warning, setWarning] = useState(() => (Stored.works ? "" : NO_STORAGE));
  useTimeout(warning ? WARNING_SHOWS_MS : null, () => setWarning(""));
  useHeard(room.onRefusal, ({ code, reason, message = "" }, { type }) => {
    // Several presses of "Play again" make one game, and a name is asked for in a dialog.
    if (code !== "too_late" && reason !== "real_name" && !MOVES.includes(type)) setWarning(message);
  });
  const { trouble } = room;
  const isOffline = trouble?.kind === "connection";
  const text = sentences(trouble?.text ?? warning, isOffline && t("Reconnecting…"));
  const banner = (
    <div class="banner line" role="alert">
      {text ? <p>{text}</p> : null}
      {isOffline && <Button onClick={() => room.connection.check()}>{t("Try now")}</Button>}
    </div>
  );
  return text ? <OnTop>{banner}</OnTop> : banner;
}
