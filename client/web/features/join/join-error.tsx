// What keeps a person out of a room, and the ways forward from each.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../base/buttons";
import { CopyLine } from "../../base/copy";
import { Dialog, DialogButton, Prompt } from "../../base/dialog";
import { sentences, t } from "../../base/phrases";
import { redirect, reopen } from "../../base/router";
import { guestIn } from "../../model/identity";
import type { JoinOptions } from "../../model/joining";
import { isMadeUpRoom, launchAgain, planFor, PLANS } from "../../model/launch";
import { madeUpName } from "../../model/made-up-name";
import type { Room } from "../../model/room";
import type { Reply } from "../../protocol/types";
import { NoticePage } from "../shell/page";
import { AskRealName } from "./real-name";

type Props = JoinOptions & { room: Room; refusal: Reply; retry: (options?: JoinOptions) => void };
/** The title is the refusal's own words, unless one is given. `ways` are the buttons. */
type Notice = { title?: string; text: string; ways?: ComponentChild };

const ELSEWHERE = t("You can still play in another room.");
/** A list could block every name that there is. */
let drawsLeft = 10;

export function JoinError(props: Props) {
  const { room, refusal, realName, retry } = props;
  const { reason, message = "", args } = refusal;
  const [isDrawingAgain] = useState(
    () => !realName && isOurFault(room, refusal) && drawsLeft-- > 0,
  );
  useLayoutEffect(() => {
    if (isDrawingAgain && reason === "blocked_room_name") return launchAgain(room.name);
    if (isDrawingAgain) {
      room.identity.update({ name: madeUpName(), unasked: true });
      retry();
    }
    if (reason === "deleted" && room.identity.token === room.token) room.identity.renew();
    if (reason === "room_not_found") room.identity.keepRealName(room.name, undefined);
    if (reason !== "daily_open") return;
    planFor(room.name).set(null);
    redirect(`/r/${args?.room}`);
  }, []);

  if (isDrawingAgain || reason === "daily_open") return null;
  const onAnswer = (realName: string) => retry({ realName });
  if (reason === "real_name") return <AskRealName onAnswer={onAnswer} />;
  if (realName && (reason === "bad_name" || reason === "blocked_name"))
    return <AskRealName refused={realName} why={message} onAnswer={onAnswer} />;
  const { title = message, text, ways } = noticeFor(props);
  return <NoticePage title={title} text={text} children={ways} />;
}

/** A server may block a name that the page made up. The page then makes up another without a word. */
function isOurFault({ name, identity }: Room, { reason }: Reply) {
  if (reason === "blocked_name") return identity.isUnasked;
  return reason === "blocked_room_name" && isMadeUpRoom(name);
}

function noticeFor({ room, refusal, realName, retry }: Props): Notice {
  const { identity, token } = room;
  const { reason, message = "", retry_ms = 0 } = refusal;
  const button = (label: string, onClick: () => void) => (
    <Button class="primary" onClick={onClick}>
      {label}
    </Button>
  );
  const again = (label: string, prepare?: () => void) =>
    button(label, () => (prepare?.(), retry()));
  const renew = () => identity.token === token && identity.renew();

  switch (reason) {
    case "bad_name":
    case "blocked_name":
      return {
        title: t("That name cannot be used here"),
        text: message,
        ways: [
          again(t("Join with a made-up name"), () => identity.update({ name: madeUpName() })),
          <DialogButton label={t("Change name")}>
            {(close) => (
              <Prompt
                title={t("Your name")}
                label={t("Name")}
                action={t("Join")}
                initial={identity.name}
                onAnswer={(name) => (identity.update({ name }), retry())}
                onClose={close}
              />
            )}
          </DialogButton>,
        ],
      };
    case "room_not_found":
      if (room.isEntered) return { title: t("This room was deleted"), text: ELSEWHERE };
      return {
        text: t("The link may be mistyped, or the room may have been closed."),
        ways: again(t("Make this room"), () => planFor(room.name).set(PLANS.friends())),
      };
    case "no_seat":
      return {
        text: t("You can watch, and take a seat when one is free."),
        ways: button(t("verb|Watch"), () => retry({ watch: true, realName })),
      };
    case "locked":
      return { text: t("Ask its host to unlock it, then try again."), ways: again(t("Try again")) };
    case "replaced":
      return {
        text: t("You took it over in another tab or on another device."),
        ways: [again(t("Play here instead")), <SecondPlayerButton room={room.name} />],
      };
    case "removed":
      return { text: ELSEWHERE };
    case "banned":
      return {
        title: t("You are banned from this server"),
        text: t("You cannot play in any of its rooms. If that is a mistake, tell whoever runs it."),
      };
    case "declined": {
      const count = Math.ceil(retry_ms / 60_000);
      const wait = t("You can ask again in {count, plural, one {# minute} other {# minutes}}.", {
        count,
      });
      return { text: sentences(count > 0 && wait, ELSEWHERE) };
    }
    case "unknown_token":
      return {
        title: t("This server does not know your key"),
        text: t(
          "It may have gone back to an older backup. Your key is still in this browser, and is kept even if you go on as someone new.",
        ),
        ways: [
          again(t("Go on as someone new"), () => identity.setAside(token)),
          <Button onClick={() => retry()}>{t("Try again")}</Button>,
          <DialogButton label={t("Show my key")}>
            {(close) => (
              <Dialog title={t("Your key")} onClose={close}>
                <p>{t("Keep it secret.")}</p>
                <CopyLine label={t("Your key")} text={token ?? ""} />
              </Dialog>
            )}
          </DialogButton>,
        ],
      };
    case "signed_out":
      return {
        text: t("To be the same player again, add this device from another of yours."),
        ways: again(t("Join as someone new"), renew),
      };
    case "deleted":
      return {
        text: t("Its name, scores and games are gone from every device."),
        ways: again(t("Join as someone new")),
      };
    case "upgrade":
      return {
        title: t("This page is too old for that room"),
        text: t("It plays a variant that is newer than the page."),
        ways: button(t("Reload"), () => location.reload()),
      };
    default:
      return { title: t("You could not join"), text: message, ways: again(t("Try again")) };
  }
}

export function SecondPlayerButton({ room }: { room: string }) {
  const join = () => (guestIn(room).renew(), reopen());
  return (
    <Button class="primary" onClick={join}>
      {t("Join as a second player")}
    </Button>
  );
}
