#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "common/commands.hpp"
#include "server/room/arbiter.hpp"
#include "server/room/room_state.hpp"

namespace tercet {

struct RoomLimits {
  std::size_t players = 100;
  std::size_t spectators = 1000;
  std::size_t name_length = 32;
};

/// Someone at the door.
struct Entrant {
  PersonId person = PersonId::nobody;
  std::string name;
  bool watch = false;
  bool program = false;
};

struct Admitted {
  PlayerId player{};
  bool watching = false;
};

/// A room, as a state machine: a command and a `Turn` go in, and the turn comes out holding what to
/// store and send. Call `advance` at `next_deadline`, and before anything else at a later time.
class Room {
 public:
  /// A new room. The first to join is its maker.
  Room(std::string name, Settings settings, std::optional<Day> daily, RoomLimits limits, Time now);
  /// A room as it was stored at `stored_at`, with nobody connected. Until `up_since` the server was
  /// down, which counts against nobody.
  Room(RoomState state, Time stored_at, Time up_since, RoomLimits limits, Time now);

  /// Someone who is here already keeps their id, and their older socket is the caller's to close.
  std::variant<Admitted, Refusal> join(const Entrant& entrant, Turn& turn);
  void handle(PlayerId sender, const Request& request, Turn& turn);
  /// A member's socket has gone.
  void drop(PlayerId player, Turn& turn);
  /// Shuts someone out for good.
  void expel(PlayerId player, Turn& turn);
  /// Gives up the place and the name of someone who has deleted their identity.
  void forget(PersonId person, Turn& turn);
  void set_lag(PlayerId player, Millis round_trip, Time now);

  /// Stops every clock, or starts them again, for an outage that is no player's doing.
  void set_stalled(bool stalled, Turn& turn);

  void advance(Turn& turn);
  [[nodiscard]] std::optional<Time> next_deadline() const;

  [[nodiscard]] const RoomState& state() const { return state_; }

 private:
  /// A command's sender, who is in the room.
  struct Sender {
    Ticket ticket;
    std::optional<Seq> seen;
    [[nodiscard]] PlayerId id() const { return ticket.player; }
  };

  // room.cpp: time, and handing commands on.
  Answer on(const Sender& sender, const auto& move, Turn& turn);
  void settle_bids(Turn& turn);
  void set_clocks(Time now);
  void note_presence(Time now);
  [[nodiscard]] std::optional<Time> host_idle_at() const;

  // room_people.cpp: coming and going.
  Answer on(const Sender& sender, const command::Chat& chat, Turn& turn);
  Answer on(const Sender& sender, const command::Rename& rename, Turn& turn);
  Answer on(const Sender& sender, const command::Watch& watch, Turn& turn);
  Answer on(const Sender& sender, const command::Leave& leave, Turn& turn);
  [[nodiscard]] std::optional<Refusal> turns_away(const Entrant& entrant) const;
  [[nodiscard]] std::optional<Refusal> full(bool watching) const;
  void seat(Member member, Turn& turn);
  void part_with(PlayerId player, EventKind how, Turn& turn);
  void change_people(Turn& turn, const std::function<void()>& change);

  // room_host.cpp: what a host can do.
  Answer on(const Sender& sender, const command::Start& start, Turn& turn);
  Answer on(const Sender& sender, const command::Configure& configure, Turn& turn);
  Answer on(const Sender& sender, const command::AddBot& add_bot, Turn& turn);
  Answer on(const Sender& sender, const command::Remove& remove, Turn& turn);
  Answer on(const Sender& sender, const command::Pause& pause, Turn& turn);
  Answer on(const Sender& sender, const command::Resume& resume, Turn& turn);
  [[nodiscard]] std::optional<Refusal> not_host(const Sender& sender) const;
  void put_game_away(PlayerId by, Turn& turn);
  void begin(Turn& turn);

  RoomState state_;
  RoomLimits limits_;
  Arbiter arbiter_;
  /// The time of the latest turn.
  Time now_;
  Time host_active_;
  std::optional<Time> presence_due_;
  bool stalled_ = false;
};

}  // namespace tercet
