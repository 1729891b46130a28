// Which lists and ratings a game counts for. No list may reward a trick.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/room/record.hpp"

namespace tercet {

/// One list of high scores or best times.
struct Board {
  Rules rules = Rules::settle;
  Variant variant = Variant::standard;
  bool against_computer = false;
  /// The room's when solo, the computer player's otherwise. Classic has none.
  Level level = Level::beginner;

  /// The name under which it is stored.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] bool is_timed() const { return rules == Rules::classic; }
};

inline constexpr std::string_view daily_board = "daily";

struct Listing {
  std::string board;
  /// Lower is better: a time in milliseconds, or a score negated.
  std::int64_t cost = 0;
};

/// What a game earns one of its players.
struct Credit {
  bool rated = false;
  std::optional<Listing> listing;
  /// The computer level that they beat.
  std::optional<Level> ladder;
};

/// For each of the record's players. Someone whose sets came quicker than `min_set_time` on average
/// was not using their eyes, and earns nothing.
std::vector<Credit> credits_for(const Record& record, Millis min_set_time);

}  // namespace tercet
