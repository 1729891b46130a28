// What happened in a game: its one result, and all that replays and the lists are made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/rules/table.hpp"

namespace tercet {

/// Against the clock a lost point is no loss, so a guess costs time.
inline constexpr Millis wrong_claim_time = 10s;

/// Who plays, and how they have done.
struct Contender {
  PlayerId id{};
  std::optional<Level> bot;
  /// The rival's strength: about how long it takes over a table. Its `bot` is the nearest level.
  std::optional<Millis> pace;
  bool program = false;
  /// They were here for the first table.
  bool began = false;
  /// They left before half-way, or lost their place by being removed, and so are not rated.
  bool excused = false;
  int score = 0;
  int sets = 0;
  int wrong = 0;
  /// By attribute: how many of their wrong claims it broke.
  std::vector<int> slips;
  /// The lag of their good claims, which a solo time leaves out.
  Millis lag{0};
};

struct Entry : Contender {
  int place = 0;
  bool left = false;
};

/// Fixed when a game ends.
struct Result {
  /// In the order of their coming.
  std::vector<Entry> players;
  Millis duration{0};
  /// Played to its end, not cut short.
  bool finished = false;
  /// A game that was cut short before anyone took a set leaves no record.
  bool recorded = true;

  [[nodiscard]] const Entry* find(PlayerId id) const {
    const auto entry = std::ranges::find(players, id, &Entry::id);
    return entry == players.end() ? nullptr : &*entry;
  }
};

struct Record : Result {
  GameId id{};
  /// With the deck that was played.
  GameSettings settings;
  /// By the calendar, which the hub knows and a game does not.
  Time ended;
  Millis away{0};
  bool past_half = false;
  bool same_players = true;
  std::optional<Unranked> unranked;
  std::optional<Day> daily;
  Steps steps;
  /// Someone whose sets came quicker than this on average was not using their eyes.
  Millis min_set_time = 600ms;

  /// How long a step's table lay there.
  [[nodiscard]] Millis length_of(std::size_t step) const {
    return (step + 1 < steps.size() ? steps[step + 1].at : duration) - steps[step].at;
  }
};

}  // namespace tercet
