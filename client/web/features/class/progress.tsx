// How a class is getting on: the teacher sees the class and each pupil, and a pupil only themselves.

import { useState } from "preact/hooks";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure, Tabs, type Options } from "../../base/fields";
import { date, seconds } from "../../base/format";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import type { ProgressAnswer, ProgressDay } from "../../protocol/types";
import { DataTable, type Column } from "../lists/data-table";
import { byName } from "../members/members";
import { Plot } from "../profile/plot";
import { ACCURACY, HARDEST, SETS, TIME, useProgress } from "./figures";
import { WhatWasHard } from "./what-was-hard";

type Person = ProgressAnswer["people"][number];

const VIEWS: Options<string> = [
  ["pupils", t("Pupils")],
  ["class", t("Whole class")],
  ["hard", t("What was hard")],
];

export function Progress({ room, onClose }: Closable & { room: Room }) {
  const { value, error } = useProgress(room);
  const [view, setView] = useState("pupils");
  const people = value?.people.filter(({ days }) => days.length > 0);
  const title = room.isOwner ? t("Progress") : t("Your progress");
  return (
    <Dialog title={title} class="progress-dialog printable" onClose={onClose}>
      {people?.length === 0 && <p>{t("No game has ended here yet.")}</p>}
      {people?.[0] && !room.isOwner && <ByDate days={people[0].days} />}
      {people?.[0] && room.isOwner && (
        <>
          <div class="on-screen">
            <Tabs label={t("Progress")} options={VIEWS} value={view} onChange={setView} />
          </div>
          {view === "pupils" && <Pupils people={people} />}
          {view === "class" && <ByDate days={value?.days ?? []} />}
          {view === "hard" && <WhatWasHard room={room} />}
        </>
      )}
      <Failure>{error?.message}</Failure>
    </Dialog>
  );
}

/** Everyone on their latest day, beside their first. A name opens all of that pupil's days. */
function Pupils({ people }: { people: Person[] }) {
  const [chosen, choose] = useState<string>();
  const pupil = people.find(({ id }) => id === chosen);
  if (pupil) {
    return (
      <>
        <div class="row spread">
          <h3>
            <Name>{pupil.name}</Name>
          </h3>
          <Button class="quiet" icon="back" onClick={() => choose(undefined)}>
            {t("All pupils")}
          </Button>
        </div>
        <ByDate days={pupil.days} />
      </>
    );
  }
  const rows = people.map((person) => ({ ...person, ...person.days[person.days.length - 1] }));
  const nameOf = ({ id, name }: Person) => (
    <Button class="link" onClick={() => choose(id)}>
      <Name>{name}</Name>
    </Button>
  );
  const columns: Column<Person & ProgressDay>[] = [
    { heading: t("Name"), cell: nameOf, words: true },
    TIME,
    { heading: t("Since their first day"), cell: changeOver },
    ACCURACY,
    HARDEST,
  ];
  return (
    <>
      <p class="muted">{t("Each pupil’s latest day. Choose a name to see every day.")}</p>
      <DataTable label={t("Pupils")} rows={byName(rows)} columns={columns} />
    </>
  );
}

function changeOver({ days }: Person) {
  const times = days.flatMap(({ ms_per_set }) => ms_per_set ?? []);
  if (times.length < 2) return "–";
  const gain = times[0] - times[times.length - 1];
  const time = seconds(Math.abs(gain));
  if (gain < 0) return t("{time} slower", { time });
  return <b class="faster">{t("{time} faster", { time })}</b>;
}

function ByDate({ days }: { days: ProgressDay[] }) {
  // With a time and no zone, a date is read as the reader's own.
  const rows = days.map((day) => ({ ...day, ended_at: Date.parse(`${day.day}T12:00`) }));
  const columns: Column<(typeof rows)[number]>[] = [
    { heading: t("Date"), cell: (it) => date(it.ended_at), words: true },
    TIME,
    ACCURACY,
    SETS,
    HARDEST,
  ];
  return (
    <>
      <Plot of="ms_per_set" games={rows} caption={t("By day, oldest first. Lower is faster.")} />
      <DataTable label={t("By date")} rows={[...rows].reverse()} columns={columns} />
    </>
  );
}
