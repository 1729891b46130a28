#include "server/room/view.hpp"

#include <utility>

namespace tercet {
namespace {

constexpr std::size_t spectators_named = 20;

bool scores_hidden(const RoomState& room) { return room.settings.hide_scores && room.running(); }

std::optional<Millis> time_left(std::optional<Millis> until, Millis elapsed) {
  if (!until || *until <= elapsed) return std::nullopt;
  return *until - elapsed;
}

Clocks clocks_of(const RoomState& room, const Play& play, Millis elapsed) {
  Clocks clocks{.elapsed = std::max(elapsed, 0ms)};
  if (play.over) return clocks;
  if (!play.dealt()) return {.countdown = -elapsed};
  if (room.roster.solo()) clocks.deduction = time_left(play.next_deduction, elapsed);
  if (play.call) clocks.call = time_left(play.call->until, elapsed);
  clocks.more_cards = time_left(play.vote_ends, elapsed);
  clocks.limit = time_left(play.settings.time_limit, elapsed);
  return clocks;
}

void show_play(State& state, const Play& play) {
  const Game& game = play.game;
  const bool paused = state.phase == Phase::paused;
  state.table = paused ? Slots(game.table.slots.size()) : game.table.slots;
  state.cards_left = game.row().to_find > 0 ? 0 : game.table.deck.size();
  state.match_size = game.row().match_size;
  if (game.row().from_chain > 0) state.chain = paused ? Cards{} : game.chain;
  if (game.row().to_find > 0) state.found = paused ? std::vector<Cards>{} : game.found;
  state.can_no_set = state.phase == Phase::playing && play.can_no_set();
  state.can_hint = state.phase == Phase::playing && play.rulebook().hints != Hints::none;
  if (play.call) state.caller = play.call->player;
  if (play.over) state.game = play.id;
  state.unranked = play.unranked;
  state.winners = play.winners;
}

void tell_host_the_scores(const RoomState& room, Turn& turn) {
  Scores scores;
  for (const Seat& seat : room.roster.seats) {
    scores.players.push_back({seat.id, seat.standing.score, seat.standing.sets});
  }
  turn.tell(room.roster.host().id, std::move(scores));
}

}  // namespace

State view(const RoomState& room, Time now) {
  const Member& host = room.roster.host();
  State state{.seq = room.seq,
              .room = room.name,
              .settings = room.settings,
              .phase = room.phase(),
              .match_size = row_of(room.settings.variant).match_size,
              .host = host.id,
              .host_name = host.name,
              .standing_in = host.id != room.roster.maker.id,
              .anyone_may_start = room.anyone_may_start()};
  state.settings.deck.clear();

  const Millis elapsed = room.play ? room.play->clock.read(now) : 0ms;
  if (room.play) {
    show_play(state, *room.play);
    state.clocks = clocks_of(room, *room.play, elapsed);
  } else if (!room.settings.deck.empty() && !room.daily) {
    state.unranked = Unranked::fixed_deck;
  }

  const auto unless_hidden = [&](int number) {
    return scores_hidden(room) ? std::nullopt : std::optional{number};
  };
  state.players.reserve(room.roster.seats.size());
  for (const Seat& seat : room.roster.seats) {
    state.players.push_back({.id = seat.id,
                             .name = seat.name,
                             .score = unless_hidden(seat.standing.score),
                             .sets = unless_hidden(seat.standing.sets),
                             .connected = seat.connected,
                             .bot = seat.bot,
                             .voted = seat.standing.voted,
                             .sitting_out = seat.standing.sitting_out,
                             .call_ban = time_left(seat.standing.call_ban_until, elapsed)});
  }
  return state;
}

Presence presence_of(const Roster& roster) {
  Presence presence{.watching = roster.spectators.size()};
  for (const Seat& seat : roster.seats) {
    if (seat.connected && !seat.bot) presence.lag[seat.id] = seat.lag;
  }
  for (const Member& spectator : roster.spectators) {
    if (presence.spectators.size() == spectators_named) break;
    presence.spectators[spectator.id] = spectator.name;
  }
  return presence;
}

void publish(RoomState& room, Turn& turn) {
  room.seq = next(room.seq);
  State state = view(room, turn.now);
  state.events = std::exchange(turn.events, {});
  if (scores_hidden(room)) {
    for (Event& event : state.events) event.points.reset();
  }
  turn.changed = true;
  turn.tell_all(std::move(state));
  if (scores_hidden(room)) tell_host_the_scores(room, turn);
}

void conclude(RoomState& room, Turn& turn, const Ticket& ticket, Answer answer) {
  if (!turn.events.empty()) publish(room, turn);
  if (answer) turn.answer(ticket, std::move(*answer));
}

void show(const RoomState& room, Turn& turn, PlayerId member) {
  turn.tell(member, view(room, turn.now));
  if (scores_hidden(room) && room.roster.host().id == member) tell_host_the_scores(room, turn);
}

}  // namespace tercet
