#pragma once

#include <map>
#include <string>

#include "common/invariant.hpp"
#include "server/room/room.hpp"

namespace tercet::test {

/// A number from the environment, such as SIMULATION_GAMES.
std::uint64_t setting(const char* variable, std::uint64_t fallback);

/// Checks each state of a room against the one before, knowing only what a spectator knows.
class Auditor {
 public:
  void inspect(const State& state);
  /// Checks what no spectator sees: that each card is in exactly one place.
  void inspect(const Room& room) const;
  /// Takes a record, which the result on show must then equal.
  void note(const NamedRecord& record) { records_[record.id] = record; }

  [[nodiscard]] const State& last() const { return last_; }

 private:
  void follow(const Event& event, const State& state);
  void check_table(const State& state) const;
  void check_result(const State& state) const;
  void check_people(const State& state) const;

  State last_;
  /// The last state of this game that showed its cards.
  State open_;
  GameSettings settings_;
  std::map<PlayerId, int> scores_;
  /// False once a change of score has been hidden.
  bool scores_known_ = true;
  std::map<GameId, NamedRecord> records_;
  Cards taken_;
  int endings_ = 0;
};

}  // namespace tercet::test
