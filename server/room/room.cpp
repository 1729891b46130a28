#include "server/room/room.hpp"

#include <utility>

#include "server/room/alarms.hpp"
#include "server/room/referee.hpp"
#include "server/room/view.hpp"

namespace tercet {
namespace {

constexpr Millis host_idle_time = 1min;
/// Someone whom the server cut off is not charged for taking this long to come back.
constexpr Millis time_to_reconnect = 1min;
/// Changes of lag and audience are gathered for this long, so that a crowd arriving is one message.
constexpr Millis presence_delay = 500ms;

/// Nobody pays for a selection or a call that the server kept them from finishing.
void excuse_outage(RoomState& room) {
  for (Seat& seat : room.roster.seats) seat.standing.selection.reset();
  if (room.play && room.play->call) room.play->call->excused = true;
}

}  // namespace

Room::Room(std::string name, Settings settings, std::optional<Day> daily, RoomLimits limits,
           Time now)
    : state_{.name = std::move(name), .settings = std::move(settings), .daily = daily},
      limits_(limits),
      now_(now),
      host_active_(now) {}

Room::Room(RoomState state, Time stored_at, Time up_since, RoomLimits limits, Time now)
    : state_(std::move(state)), limits_(limits), now_(now), host_active_(now) {
  for (Seat& seat : state_.roster.seats) seat.connected = seat.bot.has_value();
  if (!state_.play) return;
  Play& play = *state_.play;
  excuse_outage(state_);
  play.clock.run(false, stored_at);
  for (Seat& seat : state_.roster.seats) {
    if (!seat.bot && !seat.standing.dropped_at) seat.standing.dropped_at = play.clock.banked;
  }
  const Millis grace = play.away.since ? 0ms : time_to_reconnect;
  play.away.run(false, stored_at);
  set_clocks(std::min(std::max(stored_at, up_since) + grace, now));
}

Answer Room::on(const Sender& sender, const auto& move, Turn& turn) {
  if constexpr (std::is_same_v<decltype(move), const command::Join&>) {
    return refused("already_joined", "You have joined already.");
  } else if constexpr (std::is_same_v<decltype(move), const command::Ping&>) {
    return accepted();
  } else {
    Seat* seat = state_.roster.seat(sender.id());
    if (seat == nullptr) return refused("spectator", "You are watching. Take a seat to play.");
    if (!state_.play) return refused("no_game", "The game has not begun.");
    Referee referee{state_, *state_.play, arbiter_, turn};
    return referee.judge({*seat, sender.ticket, sender.seen}, move);
  }
}

void Room::handle(PlayerId sender, const Request& request, Turn& turn) {
  if (state_.roster.member(sender) == nullptr) return;
  const bool was_host = state_.roster.host().id == sender;
  const bool is_claim = std::holds_alternative<command::Claim>(request.command);
  const Sender from{{.player = sender, .id = request.id, .is_claim = is_claim}, request.seen};
  Answer answer = std::visit([&](const auto& command) { return this->on(from, command, turn); },
                             request.command);
  if (was_host) {
    host_active_ = turn.now;
    if (!turn.events.empty()) state_.host_idle = false;
  }
  conclude(state_, turn, from.ticket, std::move(answer));
}

void Room::set_lag(PlayerId player, Millis round_trip, Time now) {
  Member* member = state_.roster.member(player);
  if (member == nullptr) return;
  // Only a change that a player could notice is worth a message to the whole room.
  const auto step = [](Millis lag) { return lag / Arbiter::tolerance; };
  const bool noticeable = step(member->lag) != step(round_trip);
  member->lag = round_trip;
  if (noticeable && state_.roster.seat(player) != nullptr) note_presence(now);
}

void Room::set_stalled(bool stalled, Turn& turn) {
  settle_bids(turn);
  stalled_ = stalled;
  if (!state_.running()) return;
  set_clocks(turn.now);
  // On the way back, a state gives the clients the clocks as they now stand.
  if (stalled) {
    excuse_outage(state_);
    turn.changed = true;
  } else {
    publish(state_, turn);
  }
}

void Room::advance(Turn& turn) {
  const Time now = std::max(turn.now, now_);
  for (auto due = next_deadline(); due && *due <= now; due = next_deadline()) {
    // Each thing happens at its own time, however late this call is.
    turn.now = now_ = std::max(*due, now_);
    if (due == presence_due_) {
      presence_due_.reset();
      turn.tell_all(presence_of(state_.roster));
    } else if (!state_.play) {
      state_.host_idle = true;
      publish(state_, turn);
    } else if (const auto alarm = next_alarm(state_, *state_.play, arbiter_)) {
      ring(*alarm, state_, *state_.play, arbiter_, turn);
    }
  }
  turn.now = now_ = now;
}

std::optional<Time> Room::next_deadline() const {
  if (stalled_) return std::nullopt;
  if (!state_.play) return earliest(presence_due_, host_idle_at());
  const auto alarm = next_alarm(state_, *state_.play, arbiter_);
  return alarm ? earliest<Time>(presence_due_, alarm->at) : presence_due_;
}

void Room::settle_bids(Turn& turn) {
  if (state_.play) Referee{state_, *state_.play, arbiter_, turn}.settle_all_bids();
}

void Room::set_clocks(Time now) {
  if (!state_.play) return;
  Play& play = *state_.play;
  const bool live = !play.over && !play.paused_by_host && !stalled_;
  const bool attended = state_.roster.humans_connected() > 0;
  play.clock.run(live && attended, now);
  play.away.run(live && !attended && play.dealt(), now);
}

void Room::note_presence(Time now) {
  if (!presence_due_) presence_due_ = now + presence_delay;
}

std::optional<Time> Room::host_idle_at() const {
  if (state_.host_idle || state_.roster.humans_connected() == 0) return std::nullopt;
  return host_active_ + host_idle_time;
}

}  // namespace tercet
