// Everything about a room that is not on its screen.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { owner } from "../../model/identity";
import type { Room } from "../../model/room";
import { ClassTools } from "../class/class-tools";
import { endAlone } from "../game/overlay";
import { PastGames } from "../history/past-games";
import { SwitchPlayer } from "../players/switch-player";
import { Invitation } from "../invite/invitation";
import { Members } from "../members/members";
import { RenameDialog } from "../people/person";
import { Settings } from "../settings/settings";
import { LanguageDialog } from "../shell/language";
import { giveUpSeat, leave, stop, takeSeat } from "../warnings/warnings";

type RoomDialog = Closable & { room: Room };

export function RoomMenu({ room, onClose }: RoomDialog) {
  const [opened, open] = useState<{ Chosen: ComponentType<RoomDialog> }>();
  const { isHost, isWatching, isRoundOn, hasSeries, seat } = room;
  const maySwitch = room.identity === owner && !(seat && room.isRunning);
  const mayStop = isHost && isRoundOn && (hasSeries || !seat?.may_end);
  const isOrdinary = !room.state.quick_match;
  const ref = useGuard([isHost, isWatching, isRoundOn, seat?.may_end]);
  if (opened) return <opened.Chosen room={room} onClose={onClose} />;

  const opens = (label: string, Chosen: ComponentType<RoomDialog>) => (
    <Button onClick={() => open({ Chosen })}>{label}</Button>
  );
  const does = (label: string, act: (room: Room) => unknown, kind?: string) => (
    <Button class={kind} onClick={() => (onClose(), act(room))}>
      {label}
    </Button>
  );
  return (
    <Dialog title={t("This room")} onClose={onClose}>
      <div ref={ref} class="room-menu">
        {isOrdinary && opens(t("Invite"), InviteDialog)}
        {isOrdinary && opens(t("Settings"), SettingsDialog)}
        {isHost && opens(t("People"), Members)}
        {opens(t("Past games"), PastGames)}
        {room.mayRename && opens(t("Change name"), RenameDialog)}
        {maySwitch && opens(t("Switch player"), SwitchPlayer)}
        {opens(t("Language"), LanguageDialog)}
        {isOrdinary && isWatching && does(t("Take a seat"), takeSeat)}
        {isOrdinary && !isWatching && does(t("Just watch"), giveUpSeat)}
        {seat?.may_end && does(t("End the game"), endAlone)}
        {mayStop && does(hasSeries ? t("End the round") : t("Stop the game"), stop, "danger")}
        {does(t("Leave"), leave, "danger")}
      </div>
      <ClassTools room={room} />
    </Dialog>
  );
}

function InviteDialog({ room, onClose }: RoomDialog) {
  return (
    <Dialog title={t("Invite")} onClose={onClose}>
      <Invitation room={room} />
    </Dialog>
  );
}

function SettingsDialog({ room, onClose }: RoomDialog) {
  return (
    <Dialog title={t("Settings")} onClose={onClose}>
      <Settings room={room} />
    </Dialog>
  );
}
