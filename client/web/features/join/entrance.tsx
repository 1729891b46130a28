// Gets a person into a room, or says what is in the way.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { useLifetime, useRequest } from "../../base/hooks";
import { sentences, t } from "../../base/phrases";
import { Stored } from "../../base/storage";
import { guestIn, Identity, isSharedByTabs, owner } from "../../model/identity";
import type { JoinOptions } from "../../model/joining";
import { planFor } from "../../model/launch";
import { Room } from "../../model/room";
import { carryOut } from "../../model/room-plan";
import { isOpenInAnotherTab, occupy } from "../../model/tabs";
import { NoticePage, Page } from "../shell/page";
import { RoomQuestion } from "../warnings/question";
import { JoinError, SecondPlayerButton } from "./join-error";
import { useWakeLock } from "./wake-lock";
import { ConfirmName, mustConfirm, RememberName } from "./real-name";

type EntranceProps = {
  name: string;
  watch?: boolean;
  projector?: boolean;
  /** Where given, it is called in place of saying that the room is full or gone. */
  onTaken?: () => void;
  children: (room: Room) => ComponentChildren;
};

export function Entrance(props: EntranceProps) {
  const { name, projector } = props;
  const identity = useMemo(() => (projector ? projectorIdentity() : personIn(name)), []);
  const { value: isTaken } = useRequest(
    async () => isSharedByTabs(identity) && isOpenInAnotherTab(name),
    [],
  );
  const [takesOver, setTakesOver] = useState(false);
  const [doubted, doubt] = useState(() => mustConfirm(name, identity) && identity.realNameIn(name));
  if (isTaken === undefined) return null;
  if (isTaken && !takesOver) {
    return (
      <NoticePage
        title={t("You are in this room in another tab")}
        text={t("This tab can be a second player, or take over your seat.")}
      >
        <SecondPlayerButton room={name} />
        <Button onClick={() => setTakesOver(true)}>{t("Take over the seat")}</Button>
      </NoticePage>
    );
  }
  if (doubted) return <ConfirmName room={name} name={doubted} onConfirmed={() => doubt(false)} />;
  return <Stay {...props} identity={identity} onDoubt={doubt} />;
}

function personIn(room: string) {
  const guest = guestIn(room);
  return guest.exists ? guest : owner;
}

/** A projector is nobody, so that it takes no seat from the person whose browser shows it. */
function projectorIdentity() {
  const identity = new Identity(new Stored("projector", "sessionStorage"));
  identity.update({ name: t("Projector") });
  return identity;
}

type StayProps = EntranceProps & { identity: Identity; onDoubt: (name: string) => void };

function Stay({ name, identity, watch, projector, onTaken, onDoubt, children }: StayProps) {
  const [options, setOptions] = useState<JoinOptions>({ watch, projector });
  const { room, isReady } = useRoom(name, identity, options);
  const refusal = room.joining.refusal.value;
  useWakeLock(room);
  const isIn = isReady && !refusal;
  useLifetime((signal) => isIn && isSharedByTabs(identity) && occupy(name, signal), [isIn]);
  const isTaken = onTaken && (refusal?.code === "room_full" || refusal?.code === "room_not_found");
  useLayoutEffect(() => void (isTaken && onTaken()), [isTaken]);

  const retry = (change?: JoinOptions) =>
    setOptions({ projector, watch: room.isWatching, ...change });
  if (isTaken) return null;
  if (refusal) return <JoinError {...options} room={room} refusal={refusal} retry={retry} />;
  if (!isReady) return <Joining room={room} />;
  return (
    <RememberName room={room} isKnown={Boolean(options.realName)} onDoubt={onDoubt}>
      {children(room)}
      <RoomQuestion room={room} />
    </RememberName>
  );
}

/** An open room. It is ready once it has a state, and any plan for it has been carried out. */
function useRoom(name: string, identity: Identity, options: JoinOptions) {
  const [room, plan] = useMemo(
    () => [new Room(name, identity, options), planFor(name).get()],
    [options],
  );
  const [ready, setReady] = useState<Room>();
  useLayoutEffect(() => {
    room.open();
    return () => room.close();
  }, [room]);
  useLayoutEffect(() => {
    if (room.isEntered) void carryOut(plan, room).then(() => setReady(room));
  }, [room, room.isEntered]);
  return { room, isReady: ready === room };
}

function Joining({ room }: { room: Room }) {
  const approval = room.joining.approval.value;
  const trouble = room.trouble && sentences(room.trouble.text, t("Reconnecting…"));
  if (approval) {
    const advice = sentences(
      approval === "approval_host_away" && t("The host is away just now."),
      t("Keep this page open. The room appears as soon as you are let in."),
    );
    const status = <span role="status">{trouble ?? advice}</span>;
    return <NoticePage title={t("Waiting for the host to let you in")} text={status} />;
  }
  return (
    <Page title={t("Joining")}>
      <div class="notice joining stack">
        <h1>{t("Taking your seat…")}</h1>
        <p class="lead" role="status">
          {trouble}
        </p>
      </div>
    </Page>
  );
}
