// The server's refusals in the reader's language, by the reasons of proto/README.md.

import { t } from "../base/phrases";
import type { Args, Reply } from "./types";

export type Reason = NonNullable<Reply["reason"]>;
type HttpReason = "bad_link" | "bad_user";
type Words = (args: Args) => string;

/** The same words, for reasons that a player need not tell apart. */
function alike<R extends Reason>(reasons: R[], text: string) {
  const entries = reasons.map((reason) => [reason, () => text]);
  return Object.fromEntries(entries) as Record<R, Words>;
}

const WORDS: Record<Reason | HttpReason, Words> = {
  ...alike(
    ["broken", "broken_pairs", "broken_ghost", "broken_quad", "broken_dots"],
    t("That is not a match."),
  ),
  chain: ({ links }) => t("A match must use {links} of the previous match's cards.", { links }),
  ...alike(["set_exists", "no_vote"], t("There is still something to find on the table.")),

  beaten: ({ name, ms }) => t("{name} was {ms} ms quicker.", { name, ms }),
  ...alike(["cards_gone", "table_changed"], t("The table has changed since.")),
  found_already: () => t("Those cards have been found already."),
  too_many_links: () => t("Too many of those cards are in the previous match."),
  ran_out: () => t("Your time had run out."),
  ...alike(
    ["sent_twice", "game_begun", "already_joined", "not_paused"],
    t("That has been done already."),
  ),

  ...alike(
    ["first_to_too_high", "never_more_cards", "practice_needs_standard", "bad_deck"],
    t("That setting does not fit this variant."),
  ),
  no_such_ghost: () => t("That game cannot be raced."),
  open_needs_apart: () => t("For homework, everyone needs a table of their own."),
  bad_start_time: () => t("Choose a time in the future, within a year."),
  blocked_title: () => t("That title has a word that is not allowed on this server."),
  blocked_room_name: () => t("This room’s address has a word that is not allowed on this server."),
  roster_full: ({ most }) => t("A class list can have at most {most} names.", { most }),
  no_such_deal: () => t("This server does not have that game."),
  bad_name: ({ most }) =>
    most
      ? t("A name can have at most {most, plural, one {# character} other {# characters}}.", {
          most,
        })
      : t("That name is blank, or has too many marks on one letter."),
  blocked_name: () => t("That name has a word that is not allowed on this server."),
  room_not_found: () => t("There is no such room"),
  ...alike(["no_seat", "no_place_to_watch"], t("This room is full")),
  too_many_waiting: () => t("Too many people are waiting to join. Try again later."),

  password: () => t("This server needs a password."),
  unknown_token: () => t("This server does not know that key."),
  deleted: () => t("Your player was deleted"),
  signed_out: () => t("This device was signed out"),
  sign_in: () => t("Sign in first, and then reload this page."),
  bad_user: () => t("Your sign-in was not understood. Tell whoever runs this server."),
  bad_link: () => t("That code is wrong, or it has been used or has run out. Get a new one."),
  banned: () => t("You are banned from this server."),
  removed: () => t("You were removed from this room"),
  replaced: () => t("Your seat has moved"),
  locked: () => t("This room is locked"),
  declined: () => t("The host did not let you in"),
  real_name: () => t("The host asks for your real name. It is used only in this room."),
  upgrade: ({ name }) => t("{name} must update Tercet to play that variant.", { name }),
  daily_open: () => t("Your try at today’s puzzle is still open in another room."),

  not_host: ({ host }) => t("Only the host, {host}, can do that.", { host }),
  not_maker: () => t("Only the room’s host can do that."),
  no_such_player: () => t("That person is no longer here."),
  no_such_line: () => t("That message is too old to report. Report the name instead."),
  no_players: () => t("There is nobody here to play."),
  spectator: () => t("You are watching. Take a seat to play."),
  no_game: () => t("No game is being played."),
  game_running: () => t("That must wait until the game is over."),
  paused: () => t("The game is paused."),
  sitting_out: () => t("You sit out until the table changes."),
  called: () => t("Someone else has called “Set!”"),
  call_first: () => t("Call “Set!” first."),
  call_ban: () => t("Your last call failed, so you cannot call again yet."),
  cannot_unpick: () => t("In Settle you cannot take a card back. Pick the rest."),
  no_table: () => t("You will have a table in the next round."),
  own_table: () => t("You can see the other tables once your own is over."),
  scores_hidden: () => t("The host has hidden the scores, so you cannot see other tables."),
  name_fixed: () => t("Only the host can change your name in this room."),
  played_already: () => t("You have played this round already."),
  no_chat: () => t("The host has turned chat off"),
  muted: () => t("The host has muted you"),
  blocked_word: () => t("Not sent: that has a word that is not allowed on this server."),
  ...alike(
    [
      "no_calls",
      "no_hints",
      "no_host",
      "no_such_table",
      "no_such_team",
      "not_joined",
      "join_pending",
    ],
    t("That is not possible just now."),
  ),
  // Only a fault in this page could bring these about.
  ...alike(
    ["unreadable", "wrong_count", "foreign_card", "late_deal", "deal_has_deck", "no_programs"],
    t("The server did not understand that."),
  ),

  too_many_messages: () => t("Too many messages. Slow down a little."),
  ...alike(["room_busy", "too_much_chat"], t("This room is very busy. Wait a moment.")),
  too_many_guesses: () => t("Too many wrong guesses from your network. Wait a moment."),
  ...alike(
    ["too_many_requests", "too_many_rooms", "too_many_connections", "too_much_stored"],
    t("Too many requests from your network. Wait a moment."),
  ),
  storage_down: () =>
    t("The server cannot save just now, so play is waiting. Nothing that you saw is lost."),
  cannot_open: () => t("This room cannot be opened just now."),
  ...alike(["no_more_rooms", "no_more_connections"], t("The server is full just now.")),
};

/** A newer server may have a reason that this page has not, and then its own English must do. */
export function refusalText(refusal: { reason?: string; args?: Args; message?: string }) {
  const reason = refusal.reason as Reason;
  const words = Object.hasOwn(WORDS, reason) ? WORDS[reason] : undefined;
  return words?.(refusal.args ?? {}) ?? refusal.message ?? t("That is not possible just now.");
}
