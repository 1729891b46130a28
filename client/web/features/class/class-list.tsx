// The roster: a class's pupils, each with a personal code that lasts.

import { useState } from "preact/hooks";
import { ConfirmButton } from "../../base/action-buttons";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { date } from "../../base/format";
import { useToggle } from "../../base/hooks";
import { rich, t } from "../../base/phrases";
import { request } from "../../model/api";
import type { Room } from "../../model/room";
import { byName, RenameButton } from "../members/members";
import { Names } from "../series/names";
import { usePages } from "../series/pager";
import { AddPupils } from "./add-pupils";
import { useRoster, type Pupil } from "./roster";
import { Slips } from "./slips";

export function ClassList({ room, onClose }: Closable & { room: Room }) {
  const { pupils, error, reload } = useRoster(room);
  const adding = useToggle();
  const [slips, showSlips] = useState<Pupil[] | null>(null);
  const { shown, pager } = usePages(byName(pupils ?? []));
  const params = { room: room.name };

  const add = async (names: string[]) => {
    const { items } = await request("POST /v1/rooms/{room}/roster", { params, json: { names } });
    adding.close();
    reload();
    showSlips(items.filter(({ id }) => !pupils?.some((known) => known.id === id)));
  };
  const renew = async (pupil: string) => {
    const { items } = await request("POST /v1/rooms/{room}/roster/{pupil}/renew", {
      params: { ...params, pupil },
    });
    reload();
    showSlips(items.filter(({ id }) => id === pupil));
  };
  const rowOf = ({ id, name, ...pupil }: Pupil) => (
    <li key={id}>
      <span class="who">
        <Name>{name}</Name> <span class="muted">{lastVisit(pupil)}</span>
      </span>
      <RenameButton room={room} person={{ id, name }} onChanged={reload} />
      <ConfirmButton
        icon="restart"
        label={t("New code for {name}", { name })}
        text={t("The old slip stops working, on every device that used it. Their results stay.")}
        action={t("Make a new code")}
        onAct={() => renew(id)}
      />
      <ConfirmButton
        icon="close"
        label={t("Remove {name}", { name })}
        text={t("Their slip stops working. Their past results stay.")}
        action={t("Remove")}
        onAct={() => room.must({ type: "remove", player: id }).then(reload)}
      />
    </li>
  );
  return (
    <Dialog title={t("Class list")} onClose={onClose}>
      {pupils?.length === 0 && (
        <p>
          {t(
            "Each pupil on the list gets a slip with a personal code. With it they are the same person every week, on any device.",
          )}
        </p>
      )}
      {pupils &&
        (pupils.length === 0 || adding.isOpen ? (
          <>
            <AddPupils room={room.name} known={pupils.map(({ name }) => name)} onAdd={add} />
            {pupils.length > 0 && <Button onClick={adding.close}>{t("Cancel")}</Button>}
          </>
        ) : (
          <>
            <Attendance pupils={pupils} />
            <div class="row snug">
              <Button onClick={adding.open}>{t("Add pupils")}</Button>
              <Button onClick={() => showSlips(pupils)}>{t("Show slips")}</Button>
            </div>
            <ul class="members">{shown.map(rowOf)}</ul>
            {pager}
          </>
        ))}
      <Failure>{error?.message}</Failure>
      {slips && <Slips room={room} pupils={slips} onClose={() => showSlips(null)} />}
    </Dialog>
  );
}

function Attendance({ pupils }: { pupils: Pupil[] }) {
  const missing = pupils.filter(({ cameToday }) => !cameToday);
  const total = pupils.length;
  return (
    <div>
      <p>
        <b>{t("{number} of {total} came today", { number: total - missing.length, total })}</b>
      </p>
      {missing.length > 0 && missing.length < total && (
        <p>{rich("Missing: {names}", { names: <Names people={missing} most={40} /> })}</p>
      )}
    </div>
  );
}

function lastVisit({ cameToday, seen_at }: Pick<Pupil, "cameToday" | "seen_at">) {
  if (cameToday) return t("Came today");
  return seen_at ? t("Last came {date}", { date: date(seen_at) }) : t("Has not come yet");
}
