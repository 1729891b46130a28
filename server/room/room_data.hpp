// What a room is made of. Only `Room` changes any of it; the store reads it and hands it back.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/game/game_data.hpp"
#include "server/room/roster.hpp"

namespace tercet {

/// What changes seldom.
struct Charter {
  Settings settings;
  PlayerId maker{};
  std::uint32_t last_id = 0;
  /// The next game is a first try at this day's puzzle.
  std::optional<Day> daily;
  /// The tables of the game whose deal is being raced.
  std::shared_ptr<const Steps> script;
  bool quick_match = false;
  std::string code;
  /// The host has left the waiting room idle.
  bool host_idle = false;
  /// How many rounds have begun here, and how many have been played of the current `rounds`.
  int rounds_begun = 0;
  int rounds_played = 0;
  /// Since when no human has been connected.
  std::optional<Time> deserted;
};

/// A room as it was stored.
struct RoomData {
  Seq seq{};
  Time taken;
  Charter charter;
  std::vector<Member> members;
  /// The running round, or the last one.
  std::vector<GameData> games;
};

/// What has changed in a room besides its `seq`.
struct RoomChanges {
  /// So much, or in such a way, that it must be stored whole.
  bool whole = false;
  bool charter = false;
  RosterChanges roster;
  std::map<std::size_t, GameChanges> games;
};

}  // namespace tercet
