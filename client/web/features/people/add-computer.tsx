import { useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { Select } from "../../base/fields";
import { t } from "../../base/phrases";
import { prefer, preferences } from "../../base/preferences";
import { noRepeat } from "../../base/press";
import { OPPONENT_OPTIONS } from "../../model/game-names";
import type { Opponent } from "../../model/launch";
import type { Room } from "../../model/room";
import { levelOf } from "../../model/variants";

/** For the host, between games. */
export function AddComputer({ room }: { room: Room }) {
  const [level, setLevel] = useState(preferences.value.level as Opponent);
  if (!room.isHost || room.isRoundOn) return null;
  const choose = (level: Opponent) => {
    setLevel(level);
    if (level !== "rival") prefer({ level });
  };
  const add = () => (noRepeat(), room.send({ type: "add_bot", level }));
  return (
    <div class="line">
      <Select
        label={t("Level of the computer player")}
        options={OPPONENT_OPTIONS}
        value={level}
        onChange={choose}
      />
      <Button onClick={add}>{t("Add computer")}</Button>
    </div>
  );
}

/** How long a computer player takes. Such as "6 to 10 s". */
export function paceOf(level: string) {
  const { earliest_ms, latest_ms } = levelOf(level);
  const [from, to] = [earliest_ms, latest_ms].map((ms) => Math.round((ms ?? 0) / 1000));
  return t("{from} to {to} s", { from, to });
}
