// The host's list of those who wait to be let in, and the button that says there are some.

import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, focusOn } from "../../base/announce";
import { Name } from "../../base/blocks";
import { Button, classes } from "../../base/buttons";
import { Dialog, type Closable } from "../../base/dialog";
import { Failure } from "../../base/fields";
import { useToggle } from "../../base/hooks";
import { t } from "../../base/phrases";
import { noRepeat, useGuard } from "../../base/press";
import { play } from "../../base/sound";
import { useAsk } from "../../model/ask";
import type { Room } from "../../model/room";

export function ArrivalsButton({ room }: { room: Room }) {
  const dialog = useToggle();
  const count = room.isOwner ? room.arrivals.value.length : 0;
  const label = t("{count, plural, other {# waiting to join}}", { count });
  const button = useGuard<HTMLButtonElement>(count > 0);
  // Only the first is heard, or a class that comes in one by one would drown the game.
  useLayoutEffect(() => {
    if (count === 0) return;
    announce(label);
    play("chat");
  }, [count > 0]);
  return (
    <>
      {count > 0 && (
        <Button
          ref={button}
          class={classes("gold alert-button", room.state.phase === "waiting" && "floating")}
          icon="people"
          aria-label={label}
          onClick={dialog.open}
        >
          <span class="long">{label}</span>
          <span class="short">{count}</span>
        </Button>
      )}
      {dialog.isOpen && <Arrivals room={room} onClose={dialog.close} />}
    </>
  );
}

function Arrivals({ room, onClose }: Closable & { room: Room }) {
  const arrivals = room.isOwner ? room.arrivals.value : [];
  const { ask, failure } = useAsk(room);
  const list = useRef<HTMLUListElement>(null);
  // Nobody is let in whose name the host has had no time to see.
  const all = useGuard<HTMLButtonElement>(arrivals);
  /** Without a number, everybody. */
  const decide = async (admit: boolean, number?: number) => {
    noRepeat();
    // The row is about to go, and must not take the focus with it.
    focusOn(list.current);
    const ok = await ask({ type: "admit", number, admit });
    if (ok && (number === undefined || arrivals.length === 1)) onClose();
  };
  return (
    <Dialog title={t("Waiting to join")} onClose={onClose}>
      {arrivals.length === 0 && <p class="muted">{t("Nobody is waiting.")}</p>}
      <ul ref={list} class="arrivals">
        {arrivals.map((person, index) => (
          <Arrival key={person.number} {...person} index={index} decide={decide} />
        ))}
      </ul>
      <Failure>{failure}</Failure>
      {arrivals.length > 1 && (
        <Button ref={all} class="primary" onClick={() => decide(true)}>
          {t("Let all in")}
        </Button>
      )}
    </Dialog>
  );
}

type Decide = (admit: boolean, number: number) => unknown;
type ArrivalProps = { number: number; name: string; index: number; decide: Decide };

function Arrival({ number, name, index, decide }: ArrivalProps) {
  return (
    <li ref={useGuard<HTMLLIElement>(index)}>
      <div class="row" role="group" aria-label={name}>
        <Name class="name wraps">{name}</Name>
        <div class="row">
          <Button class="quiet danger" onClick={() => decide(false, number)}>
            {t("Turn away")}
          </Button>
          <Button class="quiet" onClick={() => decide(true, number)}>
            {t("Let in")}
          </Button>
        </div>
      </div>
    </li>
  );
}
