// What happened in a game: all that history, replays and the lists are made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/state.hpp"
#include "server/room/few.hpp"
#include "server/rules/table.hpp"

namespace tercet {

/// What someone is called once they have deleted their identity.
inline constexpr std::string_view former_player = "Former player";

/// One table, and the match that was taken from it, if one was. Every save of a room reads all
/// of its steps, so they lie flat in memory.
struct Step {
  Millis at{0};
  Few<std::optional<Card>, Table::max_cards> table;
  Few<Card, 4> chain;
  std::optional<PlayerId> taker;
  Few<Card, 4> taken;
};

struct Entry {
  PlayerId id{};
  PersonId person = PersonId::nobody;
  std::string name;
  std::optional<Level> bot;
  bool program = false;
  bool began = false;
  int place = 0;
  int score = 0;
  int sets = 0;
  int wrong = 0;
};

struct Record {
  GameId id{};
  /// With the deck that was played.
  GameSettings settings;
  Time ended;
  Millis duration{0};
  /// How long the game stood paused for want of a player, with the server up.
  Millis away{0};
  /// Played to its end, not abandoned.
  bool finished = false;
  bool past_half = false;
  bool same_players = true;
  std::optional<Unranked> unranked;
  /// The day of the puzzle, if this was its maker's first try at it.
  std::optional<Day> daily;
  std::vector<Entry> players;
  std::vector<Step> steps;

  /// How long a step's table lay there.
  [[nodiscard]] Millis length_of(std::size_t step) const {
    return (step + 1 < steps.size() ? steps[step + 1].at : duration) - steps[step].at;
  }
};

}  // namespace tercet
