// Tells a person what happens in the room, whichever of its screens they are on.

import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../base/announce";
import { useLifetime } from "../../base/hooks";
import { confetti } from "../../base/motion";
import { t } from "../../base/phrases";
import { located } from "../../base/site-path";
import { play } from "../../base/sound";
import { useHeard } from "../../model/listeners";
import { isMutedByMe } from "../../model/mutes";
import { roomNews, tableLine } from "../../model/narration";
import type { Room } from "../../model/room";
import type { StateEvent } from "../../protocol/types";

type Kinds = StateEvent["kind"][];

const FLEETING: Kinds = ["deduction", "countdown", "called", "voted", "configured", "shuffled"];
const BEGINNINGS: Kinds = ["countdown", "started", "resumed"];

/** Keeps the news in the chat, and has a screen reader say what the caption does not. */
export function useNews(room: Room) {
  useHeard(room.onEvent, (event) => tell(event, room));
  useHeard(room.chat.onLine, ({ player, name, text }) => {
    if (player === room.me || isMutedByMe(room, player)) return;
    announce(t("{name} says: {text}", { name, text }));
    play("chat");
  });

  const [isMuted, wasMuted] = [room.person(room.me)?.muted === true, useRef(false)];
  useLayoutEffect(() => {
    if (isMuted === wasMuted.current) return;
    wasMuted.current = isMuted;
    const text = isMuted ? t("The host has muted you") : t("The host has unmuted you");
    room.chat.addNews(text);
    announce(text);
  }, [isMuted]);
}

function tell(event: StateEvent, room: Room) {
  // In a series, someone with no table is sent the moves of one, and does not want to hear them.
  if (room.hasSeries && !room.seat && !event.name) return;
  const text = roomNews(event, room);
  const news = text ? { text } : tableLine(event, room);
  if (text) announce(text);
  if (news && !FLEETING.includes(event.kind)) room.chat.addNews(news.text, news.cards);
  if (event.kind !== "game_over" || room.hasSeries) return;
  const hasWon = room.state.winners.includes(room.me);
  play(hasWon ? "win" : "end");
  if (hasWon) confetti();
}

/** Calls back someone who is looking at another tab when a game begins, by this tab's title and icon. */
export function useCallBack(room: Room) {
  const usual = useRef<[title: string, icon: string] | null>(null);
  const icon = () => document.querySelector('link[rel="icon"]') as HTMLLinkElement;
  const call = () => {
    if (!document.hidden || !room.isRunning) return;
    usual.current ??= [document.title, icon().href];
    document.title = `▶ ${t("The game is on")} · Tercet`;
    icon().href = located("/app/icon-calling.svg");
  };
  const stop = () => {
    if (usual.current) [document.title, icon().href] = usual.current;
    usual.current = null;
  };
  useHeard(room.onEvent, ({ kind }) => BEGINNINGS.includes(kind) && call());
  const onLook = () => document.hidden || stop();
  useLifetime((signal) => document.addEventListener("visibilitychange", onLook, { signal }), []);
  useLayoutEffect(() => {
    // A tab that slept through the start comes back to a state with no events.
    call();
    return stop;
  }, [room.isRunning]);
}
