// An unfinished game, and then the rooms that a person hosts or has played in.

import { useState } from "preact/hooks";
import { Button, IconButton } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { dateAndTime, timeAgo } from "../../base/format";
import { useAttempt, useRequest, useToggle } from "../../base/hooks";
import { list, t } from "../../base/phrases";
import { LinkButton } from "../../base/router";
import { fetchJson, request } from "../../model/api";
import { gameName } from "../../model/game-names";
import { owner } from "../../model/identity";
import type { MyRoomsAnswer } from "../../protocol/types";
import { usePolled } from "./polled";
import { RoomRow } from "./room-row";

const SHOWN = 2;

/** Its value is null for a person whom the server does not know yet. */
export function useYourRooms() {
  const fetchRooms = async (signal: AbortSignal) =>
    owner.token ? request("GET /v1/me/rooms", { params: { shared: 1 }, signal }) : null;
  return usePolled(useRequest(fetchRooms, [owner.token]));
}

export function YourRooms({ value, reload }: ReturnType<typeof useYourRooms>) {
  const dialog = useToggle();
  if (!value || (value.items.length === 0 && !dialog.isOpen)) return null;
  // Only the latest of several unfinished games goes first, so that they cannot hide every room.
  const unfinished = value.items.filter((room) => room.unfinished).slice(0, 1);
  const items = [...new Set([...unfinished, ...value.items])].slice(0, SHOWN);
  return (
    <section class="your-rooms">
      <div class="row spread">
        <h2>{t("Your rooms")}</h2>
        <Button class="link" onClick={dialog.open}>
          {t("See all")}
        </Button>
      </div>
      <Rows {...value} items={items} />
      {dialog.isOpen && <AllRooms first={value} onChange={reload} onClose={dialog.close} />}
    </section>
  );
}

type AllRoomsProps = Closable & { first: MyRoomsAnswer; onChange: () => void };

function AllRooms({ first, onChange, onClose }: AllRoomsProps) {
  const [rooms, setRooms] = useState(first);
  const { items, next } = rooms;
  const { attempt, failure } = useAttempt();
  const showMore = async (address: string) => {
    const page = await fetchJson<MyRoomsAnswer>(address);
    setRooms({ ...page, items: [...items, ...page.items] });
  };
  const remove = async (room: string) => {
    await request("DELETE /v1/me/rooms/{room}", { params: { room } });
    setRooms({ ...rooms, items: items.filter((it) => it.room !== room) });
    onChange();
  };
  return (
    <Dialog title={t("Your rooms")} onClose={onClose}>
      <p class="muted">
        {t("A room that you take off this list is not deleted. Its link still works.")}
      </p>
      <Rows {...rooms} onRemove={(room) => attempt(() => remove(room))} />
      <Failure>{failure}</Failure>
      {next && <Button onClick={() => attempt(() => showMore(next))}>{t("Show more")}</Button>}
    </Dialog>
  );
}

type RowsProps = MyRoomsAnswer & { onRemove?: (room: string) => unknown };

function Rows({ items, now = Date.now(), onRemove }: RowsProps) {
  const rows = items.map((item) => {
    const { room, unfinished } = item;
    const title = item.title ?? gameName(item);
    const action = unfinished ? t("Carry on") : t("verb|Open");
    return (
      <RoomRow key={room} title={item.title} untitled={title} facts={factsOf(item, now)}>
        <LinkButton
          class={unfinished && "primary"}
          href={`/r/${room}`}
          aria-label={`${action}: ${title}`}
        >
          {action}
        </LinkButton>
        {onRemove && (
          <IconButton
            icon="close"
            label={t("Take {room} off your list", { room: title })}
            onClick={() => onRemove(room)}
          />
        )}
      </RoomRow>
    );
  });
  return <ul class="room-rows columns">{rows}</ul>;
}

function factsOf(room: MyRoomsAnswer["items"][number], now: number) {
  const { people, present, starts_at, used_at, host } = room;
  const others = [...room.names];
  const count = people - others.length - 1;
  if (count > 0) others.push(t("{count, plural, one {# other} other {# others}}", { count }));
  return [
    present > 0 && t("{count, plural, other {# here now}}", { count: present }),
    starts_at
      ? t("starts {time}", { time: dateAndTime(starts_at) })
      : present === 0 && timeAgo(now - used_at),
    host && others.length > 0 && t("you host"),
    others.length > 0 && t("with {names}", { names: list(others) }),
  ];
}
