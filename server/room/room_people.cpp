// How people come into a room and go from it.

#include <fmt/format.h>

#include "server/room/referee.hpp"
#include "server/room/room.hpp"
#include "server/room/view.hpp"

namespace tercet {
namespace {

constexpr std::size_t max_removed = 1000;

Event about(const Member& member, EventKind kind) {
  return {.kind = kind, .player = member.id, .name = member.name};
}

}  // namespace

std::variant<Admitted, Refusal> Room::join(const Entrant& entrant, Turn& turn) {
  Roster& roster = state_.roster;
  if (const Member* known = roster.member(entrant.person)) {
    const PlayerId id = known->id;
    Seat* own_seat = roster.seat(id);
    arbiter_.silence(id);
    // Not during a game, where it would be a way out of a lost rating.
    if (own_seat != nullptr && !state_.running()) own_seat->program = entrant.program;
    if (own_seat == nullptr || own_seat->connected) {
      show(state_, turn, id);
      note_presence(turn.now);
      return Admitted{id, own_seat == nullptr};
    }
    change_people(turn, [&] {
      own_seat->connected = true;
      own_seat->standing.dropped_at.reset();
      turn.events.push_back(about(*own_seat, EventKind::returned));
    });
    publish(state_, turn);
    return Admitted{id, false};
  }

  if (auto refusal = turns_away(entrant)) return *refusal;
  const PlayerId id = entrant.person == roster.maker.person ? roster.maker.id : roster.new_id();
  const Member member{.id = id,
                      .person = entrant.person,
                      .name = roster.distinct(entrant.name, id, limits_.name_length),
                      .program = entrant.program};
  change_people(turn, [&] {
    if (roster.maker.person == PersonId::nobody || roster.maker.id == id) roster.maker = member;
    if (!entrant.watch) return seat(member, turn);
    roster.spectators.push_back(member);
  });
  // A spectator changes no state, unless as the host or by waking the game.
  if (turn.events.empty()) {
    show(state_, turn, id);
  } else {
    publish(state_, turn);
  }
  return Admitted{id, entrant.watch};
}

void Room::drop(PlayerId player, Turn& turn) {
  arbiter_.silence(player);
  Seat* own_seat = state_.roster.seat(player);
  if (own_seat == nullptr) {
    part_with(player, EventKind::left, turn);
  } else {
    change_people(turn, [&] {
      own_seat->connected = false;
      if (state_.play) own_seat->standing.dropped_at = state_.play->clock.read(turn.now);
      turn.events.push_back(about(*own_seat, EventKind::dropped));
    });
  }
  if (!turn.events.empty()) publish(state_, turn);
}

void Room::expel(PlayerId player, Turn& turn) {
  const Member* member = state_.roster.member(player);
  if (member == nullptr) return;
  auto& removed = state_.roster.removed;
  if (removed.size() == max_removed) removed.erase(removed.begin());
  if (!member->bot) removed.push_back(member->person);
  turn.changed = true;
  part_with(player, EventKind::removed, turn);
  if (!turn.events.empty()) publish(state_, turn);
  turn.posts.push_back({player, CloseCode::removed});
}

void Room::forget(PersonId person, Turn& turn) {
  Member& maker = state_.roster.maker;
  if (maker.person == person && maker.name != former_player) {
    maker.name = former_player;
    turn.events.push_back(about(maker, EventKind::renamed));
  }
  if (Member* member = state_.roster.member(person)) {
    member->name = former_player;
    turn.posts.push_back({member->id, CloseCode::left});
    part_with(member->id, EventKind::left, turn);
  }
  if (!turn.events.empty()) publish(state_, turn);
}

Answer Room::on(const Sender& sender, const command::Chat& chat, Turn& turn) {
  if (!state_.settings.chat) return refused("no_chat", "The host has turned chat off.");
  turn.tell_all(ChatLine{sender.id(), state_.roster.member(sender.id())->name, chat.text});
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Rename& rename, Turn& turn) {
  Roster& roster = state_.roster;
  Member& member = *roster.member(sender.id());
  member.name = roster.distinct(rename.name, member.id, limits_.name_length);
  if (member.id == roster.maker.id) roster.maker.name = member.name;
  if (member.id == roster.maker.id || roster.seat(member.id) != nullptr) {
    turn.events.push_back(about(member, EventKind::renamed));
  }
  note_presence(turn.now);
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Watch& watch, Turn& turn) {
  Roster& roster = state_.roster;
  const bool watching = roster.seat(sender.id()) == nullptr;
  if (watch.watch == watching) return accepted();
  if (auto refusal = full(watch.watch)) return refused(*refusal);
  const Member member = *roster.member(sender.id());
  if (watch.watch) {
    roster.spectators.push_back(member);
    part_with(member.id, EventKind::left, turn);
  } else {
    change_people(turn, [&] {
      std::erase_if(roster.spectators, [&](const Member& each) { return each.id == member.id; });
      seat(member, turn);
    });
  }
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Leave&, Turn& turn) {
  // Nobody would be left to finish this game, and without a record its ratings would never move.
  if (state_.running() && state_.play->is_walkover_for(sender.id(), state_.roster, turn.now)) {
    settle_bids(turn);
    put_game_away(sender.id(), turn);
  }
  part_with(sender.id(), EventKind::left, turn);
  conclude(state_, turn, sender.ticket, accepted());
  turn.posts.push_back({sender.id(), CloseCode::left});
  return std::nullopt;
}

std::optional<Refusal> Room::turns_away(const Entrant& entrant) const {
  const Roster& roster = state_.roster;
  const bool is_maker =
      roster.maker.person == entrant.person || roster.maker.person == PersonId::nobody;
  if (std::ranges::find(roster.removed, entrant.person) != roster.removed.end() && !is_maker) {
    return not_allowed("removed", "The host has removed you from this room.");
  }
  if (state_.settings.locked && !is_maker) {
    return not_allowed("locked", "The host has locked this room.");
  }
  return full(entrant.watch);
}

std::optional<Refusal> Room::full(bool watching) const {
  const std::size_t limit = watching ? limits_.spectators : limits_.players;
  const Roster& roster = state_.roster;
  if ((watching ? roster.spectators.size() : roster.seats.size()) < limit) return std::nullopt;
  return Refusal{Code::room_full, fmt::format("This room is full: it takes {} {}.", limit,
                                              watching ? "spectators" : "players")};
}

void Room::seat(Member member, Turn& turn) {
  turn.events.push_back(about(member, EventKind::joined));
  Seat& seat = state_.roster.seats.emplace_back(Seat{std::move(member)});
  if (!state_.running() || !state_.play->dealt()) return;

  Play& play = *state_.play;
  play.same_players = false;
  Dealer{state_, play, turn}.brief(seat);
  // Coming back starts from zero, but does not undo having left.
  const auto earlier = std::ranges::find(play.departed, seat.person, &Seat::person);
  if (seat.bot || earlier == play.departed.end()) return;
  seat.program = earlier->program;
  seat.standing.began = earlier->standing.began;
  seat.standing.forfeited = earlier->standing.began;
  for (Step& step : play.steps) {
    if (step.taker == earlier->id) step.taker = seat.id;
  }
  play.departed.erase(earlier);
}

/// Takes away a member's seat or, if they have none, their place among the spectators.
void Room::part_with(PlayerId player, EventKind how, Turn& turn) {
  Roster& roster = state_.roster;
  if (arbiter_.holds_bid_of(player)) settle_bids(turn);
  const auto is_them = [&](const Member& member) { return member.id == player; };
  change_people(turn, [&] {
    const auto own_seat = std::ranges::find_if(roster.seats, is_them);
    if (own_seat == roster.seats.end()) {
      std::erase_if(roster.spectators, is_them);
      return;
    }
    turn.events.push_back(about(*own_seat, how));
    if (state_.running() && state_.play->dealt()) {
      state_.play->note_departure(*own_seat, how == EventKind::left, roster, turn.now);
    }
    roster.seats.erase(own_seat);
  });
}

/// Makes a change to who is here, and sees to what follows from any such change.
void Room::change_people(Turn& turn, const std::function<void()>& change) {
  const Roster& roster = state_.roster;
  // If the last human may be going, the game pauses, and a pause decides what is held.
  if (roster.humans_connected() <= 1) settle_bids(turn);
  const Phase phase_before = state_.phase();
  const PlayerId host_before = roster.host().id;
  const bool deserted_before = roster.humans_connected() == 0;
  change();

  set_clocks(turn.now);
  note_presence(turn.now);
  if (roster.host().id != host_before || deserted_before) host_active_ = turn.now;
  if (roster.host().id != host_before && turn.events.empty()) {
    const bool maker_is_here = roster.member(roster.maker.id) != nullptr;
    const auto kind = state_.seq == Seq{} ? EventKind::joined
                      : maker_is_here     ? EventKind::returned
                                          : EventKind::dropped;
    turn.events.push_back(about(roster.maker, kind));
  }
  if (state_.phase() != phase_before) {
    turn.events.push_back({phase_before == Phase::paused ? EventKind::resumed : EventKind::paused});
  }
  if (state_.running()) {
    Referee{state_, *state_.play, arbiter_, turn}.recount();
  }
}

}  // namespace tercet
