#pragma once

#include <optional>
#include <string>

#include "server/room/play.hpp"
#include "server/room/roster.hpp"

namespace tercet {

/// All of a room that outlasts the process.
struct RoomState {
  std::string name;
  Settings settings;
  Seq seq{};
  Roster roster;
  /// The running game, or the last one.
  std::optional<Play> play;
  /// The next game is a first try at this day's puzzle.
  std::optional<Day> daily;
  /// The host has left the waiting room idle.
  bool host_idle = false;

  [[nodiscard]] bool running() const { return play && !play->over; }
  [[nodiscard]] bool anyone_may_start() const { return play ? play->over : host_idle; }

  [[nodiscard]] Phase phase() const {
    if (!play) return Phase::waiting;
    if (play->over) return Phase::over;
    if (play->paused_by_host || roster.humans_connected() == 0) return Phase::paused;
    return play->dealt() ? Phase::playing : Phase::countdown;
  }
};

}  // namespace tercet
