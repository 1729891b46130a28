// Homework is a round that stays open for days. Each pupil plays it once, when they come.

import { useState } from "preact/hooks";
import { ActionButton } from "../../base/action-buttons";
import { Panel } from "../../base/blocks";
import { Dialog, type Closable } from "../../base/dialog";
import { Field, Select, type Options } from "../../base/fields";
import { rich, t } from "../../base/phrases";
import { programme } from "../../model/formats";
import { Names } from "../series/names";
import { endingAt } from "../series/round-count";
import { hasFinished, nextRound, type SeriesProps } from "../series/standings";
import { moment } from "../series/words";
import { useRoster } from "./roster";
import { DAY_MS, days } from "../../base/format";

const DAYS = [1, 2, 3, 4, 5, 6, 7, 14, 21, 30];
const LENGTHS: Options<number> = DAYS.map((count) => [count * DAY_MS, days(count)]);

export function SetHomework({ room, standings, onClose }: SeriesProps & Closable) {
  const [open_ms, setOpenMs] = useState(7 * DAY_MS);
  // After a finished lesson it is a series of its own, and otherwise that lesson's last round.
  const open = async () => {
    const { rounds } = endingAt(room, nextRound(standings));
    if (standings.over) await room.must({ type: "start" });
    await room.must({ type: "configure", settings: { open_ms, rounds, break_ms: 0 } });
    await room.must({ type: "start" });
    onClose();
  };
  return (
    <Dialog title={t("Homework")} onClose={onClose}>
      <p>
        {t("Each pupil plays one round, once, whenever they like. You do not need to be there.")}
      </p>
      <p class="muted">{programme({ ...room.settings, rounds: 1 })}</p>
      <Field
        label={t("Stays open for")}
        about={t("Open until {when}", { when: moment(Date.now() + open_ms) })}
      >
        <Select options={LENGTHS} value={open_ms} onChange={setOpenMs} />
      </Field>
      <ActionButton class="primary" label={t("Set homework")} onAct={open} />
    </Dialog>
  );
}

/** For the teacher: how many have done the homework, and who has not. */
export function HomeworkDone({ room, standings }: SeriesProps) {
  const { pupils = [] } = useRoster(room);
  const players = standings.players.filter(({ removed }) => !removed);
  const done = new Set(players.filter((line) => hasFinished(standings, line)).map(({ id }) => id));
  const everyone = [...new Map([...pupils, ...players].map((it) => [it.id, it])).values()];
  const others = everyone.filter(({ id }) => !done.has(id));
  if (everyone.length === 0) return null;
  return (
    <Panel title={t("{number} of {total} finished", { number: done.size, total: everyone.length })}>
      {others.length > 0 && (
        <p>{rich("Not yet: {names}", { names: <Names people={others} most={40} /> })}</p>
      )}
    </Panel>
  );
}
