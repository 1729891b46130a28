// A round is the games that begin together, with one deal. This is how one is scored.
#pragma once

#include <span>
#include <vector>

#include "server/game/game.hpp"

namespace tercet {

struct RoundLine {
  PlayerId id{};
  std::optional<Level> bot;
  std::size_t table = 0;
  std::optional<GameId> game;
  /// Among their rivals.
  int place = 0;
  int score = 0;
  int sets = 0;
  int wrong = 0;
  bool left = false;
  /// The share of their rivals that they beat, with half for a tie.
  double points = 0;
};

/// A round as the room's history keeps it.
struct PastRound {
  int number = 0;
  Time ended;
  Rules rules = Rules::classic;
  Variant variant = Variant::standard;
  std::vector<RoundLine> lines;
};

/// Sorts the best first, and gives equals one place.
void put_in_order(auto& lines, auto merit) {
  std::ranges::stable_sort(lines, std::greater{}, merit);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    lines[i].place = i > 0 && merit(lines[i]) == merit(lines[i - 1]) ? lines[i - 1].place
                                                                     : static_cast<int>(i) + 1;
  }
}

/// A line for each player at these tables, all of which are over.
std::vector<RoundLine> score_round(std::span<const Game> games);

}  // namespace tercet
