import { Dialog, DialogButton } from "../../base/dialog";
import { t } from "../../base/phrases";
import { formatOf } from "../../model/formats";
import type { Room } from "../../model/room";
import { ClassTools, Members, PastGames, WhatWasHard } from "../later";
import { hasPast, type SeriesProps } from "./standings";

/** The ways to the room's people and results. */
export function RoomTools({ room, standings }: SeriesProps) {
  return (
    <div class="row snug room-tools">
      {room.isHost && <PeopleButton room={room} />}
      {hasPast(standings) && <PastGamesButton room={room} />}
      {hasPast(standings) && room.isOwner && formatOf(room.settings) !== "class" && (
        <DialogButton label={t("What was hard")}>
          {(close) => (
            <Dialog title={t("What was hard")} onClose={close}>
              <WhatWasHard room={room} />
            </Dialog>
          )}
        </DialogButton>
      )}
      <ClassTools room={room} />
    </div>
  );
}

type ButtonProps = { room: Room; class?: string };

export const PeopleButton = ({ room, ...look }: ButtonProps) => (
  <DialogButton {...look} label={t("People")}>
    {(close) => <Members room={room} onClose={close} />}
  </DialogButton>
);

export const PastGamesButton = ({ room, ...look }: ButtonProps) => (
  <DialogButton {...look} label={t("Past games")}>
    {(close) => <PastGames room={room} onClose={close} />}
  </DialogButton>
);
