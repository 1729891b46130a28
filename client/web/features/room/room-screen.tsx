// A room on screen: its header, and below that the waiting room, the table or the standings.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/phrases";
import { useCommands } from "../../cards/keys";
import { useFaceOf } from "../../cards/look";
import { useHeard } from "../../model/listeners";
import type { Room } from "../../model/room";
import { addCountdownForFriends } from "../../model/room-plan";
import { Series } from "../series/series";
import { useScreen } from "../shell/page";
import { Queue } from "../waiting/queue";
import { WaitingRoom } from "../waiting/waiting-room";
import { useCallBack, useNews } from "./news";
import { RoomHeader } from "./room-header";
import { TableScreen } from "./table-screen";

export function RoomScreen({ room }: { room: Room }) {
  const { state, settings } = room;
  useScreen(settings.title ?? (state.quick_match ? t("Quick match") : t("Room")));
  useFaceOf(settings.rules);
  useNews(room);
  useCallBack(room);
  useLayoutEffect(() => addCountdownForFriends(room), [state]);
  useHeard(room.onEvent, ({ kind }) => {
    if ((kind === "countdown" || kind === "started") && room.seat) uncoverTable();
  });
  useCommands({ enter: pressDefaultButton });
  const waiting = state.quick_match ? <Queue room={room} /> : <WaitingRoom room={room} />;
  return (
    <div class="room-frame">
      <RoomHeader room={room} />
      <Series room={room} table={<TableScreen room={room} />} waiting={waiting} />
    </div>
  );
}

/** Enter presses the screen's main button, unless the focus is on another. */
function pressDefaultButton({ target }: KeyboardEvent) {
  const button = document.querySelector<HTMLElement>(".room-frame .default");
  if (!button || (target instanceof Element && target.matches("a, button, summary"))) return false;
  button.click();
}

/** Closes any dialog and gives the table the keys, unless the player is in the middle of typing. */
function uncoverTable() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text" && !field.readOnly) {
    if (field.value) return;
    field.blur();
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
