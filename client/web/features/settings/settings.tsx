// A room's settings: its kind, the few that matter to that kind, and the rest under "More".

import { useState } from "preact/hooks";
import { ConfirmButton } from "../../base/action-buttons";
import { Tabs, type Options } from "../../base/fields";
import { t } from "../../base/phrases";
import { navigate } from "../../base/router";
import { Stored } from "../../base/storage";
import { request } from "../../model/api";
import { chooseFormat, formatOf, FORMATS, type Format } from "../../model/formats";
import type { Room } from "../../model/room";
import { GAME_ROWS } from "./game-rows";
import { ROOM_ROWS, ROUND_ROWS } from "./room-rows";
import { Setting, type SettingKey, type SettingRows } from "./row";

const MAIN: Record<Format, SettingKey[]> = {
  friends: ["rules", "variant", "level", "first_to"],
  class: ["variant", "time_limit_ms", "rounds", "teams"],
  tournament: ["variant", "group_size", "rounds", "starts_at"],
  arena: ["variant", "arena_ms", "starts_at"],
};

const KINDS = Object.entries(FORMATS).map(([id, { name }]) => [id, name]) as Options<Format>;

/** Someone who has once wanted more finds it open. */
const moreIsOpen = new Stored<boolean>("settings-open");

export function Settings({ room }: { room: Room }) {
  const [showsMore, setShowsMore] = useState(moreIsOpen.get() === true);
  const format = formatOf(room.settings);
  const fields = (rows: SettingRows, areMain: boolean) => (
    <div class="fields">
      {(Object.keys(rows) as SettingKey[]).map((name) => {
        const row = rows[name];
        if (!row || MAIN[format].includes(name) !== areMain || row.applies?.(room) === false)
          return;
        const mayChange = name in ROOM_ROWS ? room.isOwner : room.isHost && !room.isRoundOn;
        return <Setting key={name} room={room} name={name} row={row} disabled={!mayChange} />;
      })}
    </div>
  );
  const choose = (kind: Format) => chooseFormat(room, kind);
  const toggleMore = (open: boolean) => {
    setShowsMore(open);
    moreIsOpen.set(open || null);
  };
  const note = noteFor(room);
  return (
    <div class="settings stack">
      {room.isOwner && !room.isRoundOn && (
        <>
          <Tabs label={t("Kind of room")} options={KINDS} value={format} onChange={choose} />
          <p class="muted">{FORMATS[format].about}</p>
        </>
      )}
      {note && <p class="muted">{note}</p>}
      {fields({ ...GAME_ROWS, ...ROUND_ROWS, ...ROOM_ROWS }, true)}
      <details open={showsMore} onToggle={(event) => toggleMore(event.currentTarget.open)}>
        <summary>{t("settings|More")}</summary>
        {showsMore && (
          <div class="stack">
            <h3>{t("Game")}</h3>
            {fields(GAME_ROWS, false)}
            <h3>{t("Tables and rounds")}</h3>
            {fields(ROUND_ROWS, false)}
            <h3>{t("Room")}</h3>
            {fields(ROOM_ROWS, false)}
            {room.isOwner && <DeleteRoom room={room} />}
          </div>
        )}
      </details>
    </div>
  );
}

function noteFor({ state, isHost, isOwner, isRoundOn }: Room) {
  if (!isHost) return t("{name} is the host, and chooses these.", { name: state.host_name });
  if (!isOwner) return t("You are standing in for the host, and can change only the game.");
  if (isRoundOn) return t("Most of these can be changed only between games.");
  if (state.settings.deal)
    return t("This room plays the same cards each time. Changing the rules ends that.");
}

function DeleteRoom({ room }: { room: Room }) {
  const params = { room: room.name };
  return (
    <div class="row">
      <ConfirmButton
        class="danger"
        label={t("Delete this room")}
        title={t("Delete this room?")}
        text={t("Its link, its results and the names that people gave here are gone for good.")}
        action={t("Delete it")}
        onAct={() => request("DELETE /v1/rooms/{room}", { params }).then(() => navigate("/"))}
      />
    </div>
  );
}
