// Finished games: adding them to the history, the lists and the ratings, and reading them back.
#pragma once

#include <deque>
#include <map>
#include <string>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>
#include "server/records/lists.hpp"
#include "server/records/ranking.hpp"
#include "server/records/rating.hpp"

namespace tercet {

/// Adds games within one transaction, in two round trips however many they are: `prepare` each,
/// have the database `wait`, and then `add` each that is to be. One that is there already stays.
class Recorder {
 public:
  explicit Recorder(Database& db) : db_(db) {}

  void prepare(const FinishedGame& game, const std::string& room);
  void add(const FinishedGame& game, const std::string& room);

 private:
  struct Player {
    bool exists = false;
    std::optional<Skill> skill;
    std::optional<Level> ladder;
    Form form;
  };
  struct Prepared {
    bool is_there = false;
    bool try_is_open = false;
    std::vector<Credit> credits;
    std::optional<std::int64_t> best_before;
  };

  Player& player(const NamedRecord& record, std::size_t seat);
  bool add_to_lists(const FinishedGame& game, std::size_t seat, const Prepared& prepared);
  std::vector<std::optional<std::int64_t>> move_ratings(const NamedRecord& record,
                                                        const Prepared& prepared);

  Database& db_;
  std::map<GameId, Prepared> games_;
  std::map<std::pair<PersonId, Variant>, Player> players_;
};

/// What a game did for one of its players.
struct GameEffect {
  /// Missing for a game of release 1.
  std::optional<bool> listed;
  /// As a cost.
  std::optional<std::int64_t> best_before;
  std::optional<std::int64_t> rating_before;
  std::optional<std::int64_t> rating_after;
  /// A level that they had not beaten before.
  std::optional<Level> ladder_step;
};

struct StoredGame : NamedRecord {
  std::vector<GameEffect> effects;
  /// Given only if some name in it follows that room's.
  std::string room;
  std::optional<Time> hidden_until;
};

/// With the names that were stored, which not everyone may see.
std::optional<StoredGame> find_game(Database& db, GameId id);

struct GameKey {
  Time ended;
  GameId id{};
};

/// Newest first, with those that they only watched in a room of their own.
std::vector<GameKey> games_of(Database& db, PersonId person, const Page& page,
                              bool only_public = false);

/// Fills in someone's form at each variant that they have played, by the next `wait`.
void look_up_forms(Database& db, const Claimant& claimant, Forms& forms);

}  // namespace tercet
