// The host's list of everyone who belongs to the room, here or not: their names and their teams.

import { useState } from "preact/hooks";
import { Name } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { Dialog, IconDialogButton, Prompt, type Closable } from "../../base/dialog";
import { Failure, Select } from "../../base/fields";
import { useAttempt, useRefreshed } from "../../base/hooks";
import { dotted, locale, t } from "../../base/phrases";
import { useGuard } from "../../base/press";
import { SearchBox } from "../../base/search-box";
import { request } from "../../model/api";
import type { Room } from "../../model/room";
import type { Command, Computer } from "../../protocol/types";
import { AddComputer } from "../people/add-computer";
import { PersonButton } from "../people/person";
import { usePages } from "../series/pager";
import { teamName } from "../series/words";

const STATUSES = { away: t("Away"), watching: t("Watching"), removed: t("Removed") };
type Status = keyof typeof STATUSES;
type Person = { id: string; name: string; team?: number; bot?: Computer; status?: Status };

/** More than this are easier to search than to scroll. */
const FEW = 12;
const ALPHABET = new Intl.Collator(locale, { numeric: true });

export function byName<T extends { name: string }>(people: T[]) {
  return [...people].sort((a, b) => ALPHABET.compare(a.name, b.name));
}

export function Members({ room, onClose }: Closable & { room: Room }) {
  const [search, setSearch] = useState("");
  const present = presentIn(room);
  const { value: absent, reload } = useRefreshed(
    (signal) => fetchMembers(room, signal),
    present.filter(({ status }) => status !== "removed").length,
  );
  const everyone = [...new Map([...(absent ?? []), ...present].map((it) => [it.id, it])).values()];
  const found = everyone.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  const { shown, pager } = usePages(byName(found));
  return (
    <Dialog title={t("People")} onClose={onClose}>
      <p class="muted">{headcount(present, room.settings.teams)}</p>
      {(everyone.length > FEW || search) && (
        <SearchBox label={t("Find a name")} onSearch={setSearch} />
      )}
      <ul class="members">
        {shown.map((person, at) => (
          <Row key={person.id} room={room} person={person} at={at} onChanged={reload} />
        ))}
      </ul>
      {pager}
      <AddComputer room={room} />
    </Dialog>
  );
}

/** Those of whom the socket tells, so that their rows are always up to date. */
function presentIn({ standings, state, presence }: Room): Person[] {
  const players =
    standings?.players ??
    state.players.map((it) => ({ ...it, away: !it.connected, removed: false }));
  return [
    ...players.map((it): Person => ({
      ...it,
      status: it.removed ? "removed" : it.away ? "away" : undefined,
    })),
    ...presence.spectators.map((it): Person => ({ ...it, status: "watching" })),
  ];
}

/** Only the owner may ask for all who have been here. */
async function fetchMembers({ name: room, isOwner }: Room, signal: AbortSignal): Promise<Person[]> {
  if (!isOwner) return [];
  const { items } = await request("GET /v1/rooms/{room}/members", { params: { room }, signal });
  return items.map((it) => ({ ...it, status: it.removed ? "removed" : "away" }));
}

const teamNumbers = (teams = 0) => Array.from({ length: teams }, (_, nth) => nth + 1);

function headcount(people: Person[], teams?: number) {
  const players = people.filter(({ status }) => !status || status === "away");
  const sizes = teamNumbers(teams).map((team) =>
    t("Team {team}: {count}", { team, count: players.filter((it) => it.team === team).length }),
  );
  const count = players.length;
  return dotted([t("{count, plural, one {# player} other {# players}}", { count }), ...sizes]);
}

type RowProps = { room: Room; person: Person; onChanged: () => void };

function Row({ at, ...props }: RowProps & { at: number }) {
  const { room, person, onChanged } = props;
  const { id: player, name, team, bot, status } = person;
  const { attempt, failure } = useAttempt();
  const send = (command: Command) => attempt(() => room.must(command).then(onChanged));
  const isIn = status !== "removed";
  return (
    <li ref={useGuard<HTMLLIElement>(at)}>
      <span class="who">
        <Name>{name}</Name> {status && <span class="tag">{STATUSES[status]}</span>}
      </span>
      {!isIn && room.isOwner && (
        <Button class="quiet" onClick={() => send({ type: "readmit", player })}>
          {t("Let back in")}
        </Button>
      )}
      {isIn && team && (
        <Select
          label={t("Team of {name}", { name })}
          options={teamNumbers(room.settings.teams).map((it) => [it, teamName(it)])}
          value={team}
          disabled={!room.isHost}
          onChange={(team) => send({ type: "set_team", player, team })}
        />
      )}
      {isIn && room.isOwner && !bot && <RenameButton {...props} />}
      {isIn && <PersonButton room={room} person={person} />}
      {failure && <Failure>{failure}</Failure>}
    </li>
  );
}

export function RenameButton({ room, person: { id, name }, onChanged }: RowProps) {
  return (
    <IconDialogButton icon="edit" label={t("Rename {name}", { name })}>
      {(close) => (
        <Prompt
          title={t("Rename")}
          label={t("Name")}
          action={t("Save")}
          initial={name}
          text={t("The new name is used only in this room.")}
          onAnswer={(name) => room.must({ type: "rename", player: id, name }).then(onChanged)}
          onClose={close}
        />
      )}
    </IconDialogButton>
  );
}
