// What people can look up. Each query follows an index, so that none slows as history grows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/batch.hpp"

namespace tercet {

/// A node that has been silent this long is dead, and its rooms are not open.
inline constexpr Millis node_lifetime = 15s;

struct Page {
  std::size_t offset = 0;
  std::size_t limit = 20;
};

struct Person {
  PersonId id = PersonId::nobody;
  std::string name;
};

struct Best {
  Person person;
  std::int64_t cost = 0;
  GameId game{};
  Time played;
  bool in_public = false;
};

struct Ranking {
  Person person;
  std::string variant;
  std::optional<std::int64_t> rating;
  std::int64_t games = 0;
  std::optional<Level> ladder;
};

struct StoredGame {
  std::string record;
  /// By seat. Someone who has been forgotten is nobody, with an empty name.
  std::vector<Person> players;
};

struct PuzzleProgress {
  int streak = 0;
  std::optional<std::string> room;
  std::optional<Best> best;
};

struct NamedBlob {
  std::string name;
  std::string bytes;
};

std::optional<Person> find_person(Database& db, const Credential& credential);

std::vector<Best> list_bests(Database& db, std::string_view board, std::int64_t period, Page page);
std::vector<Ranking> list_ratings(Database& db, Variant variant, Page page);
std::vector<Ranking> list_ladder(Database& db, Variant variant, Page page);
std::vector<Ranking> rankings_of(Database& db, PersonId person);
PuzzleProgress puzzle_progress(Database& db, PersonId person, std::string_view board, Day today);

std::optional<StoredGame> find_game(Database& db, GameId id);
/// Newest first.
std::vector<GameId> games_of(Database& db, PersonId person, Page page);

/// The adverts of the public rooms that are open.
std::vector<NamedBlob> list_public_rooms(Database& db, Time now, Page page);
/// The snapshots of all rooms that are open.
std::vector<NamedBlob> list_open_rooms(Database& db, Time now);

}  // namespace tercet
