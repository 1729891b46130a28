// Adds finished games to the history, the lists and the ratings.
#pragma once

#include <cstdint>
#include <string>

#include "server/store/batch.hpp"

namespace tercet {

/// The periods of a list, as they are stored.
inline constexpr std::int64_t all_time = 0;

constexpr std::int64_t day_number(Day day) { return day.time_since_epoch().count(); }

/// Weeks begin on Monday, in UTC. Day 0 was a Thursday.
constexpr std::int64_t week_number(Time time) {
  return (day_number(std::chrono::floor<std::chrono::days>(time)) + 3) / 7;
}

/// Does nothing if the game is there already.
void add_game(Database& db, const FinishedGame& game, const std::string& room);

}  // namespace tercet
