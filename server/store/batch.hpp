// All that a game thread asks of the store in one commit, and what it hears back. Applying a batch
// twice does no harm, so a commit whose outcome is unknown is simply made again.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/ids.hpp"
#include "common/settings.hpp"
#include "server/store/database.hpp"

namespace tercet {

/// A game thread of a running server.
enum class NodeId : std::int64_t {};

/// Rises each time that a room is opened. Only the latest opener can write.
enum class Epoch : std::int64_t { first = 1 };

/// What is kept of a token.
struct Credential {
  PersonId person = PersonId::nobody;
  std::string hash;
};

struct Visitor {
  Credential credential;
  std::string name;
  /// Otherwise they are only noted as seen, so that someone just deleted is not brought back.
  bool is_new = false;
};

struct GameResult {
  /// Nobody, for a computer player.
  PersonId person = PersonId::nobody;
  std::string name;
  int place = 0;
  bool rated = false;
  /// The list that this result is for, if any, and its value there. Lower is better.
  std::string board;
  std::int64_t cost = 0;
  std::optional<Level> ladder;
};

struct FinishedGame {
  GameId id{};
  Time ended;
  Variant variant = Variant::standard;
  bool in_public = false;
  std::optional<Day> daily;
  std::string record;
  std::vector<GameResult> results;
};

struct PuzzleTry {
  PersonId person = PersonId::nobody;
  Day day;
};

/// A room as it now is, and all that is to be stored with it or not at all.
struct Save {
  std::string room;
  Epoch epoch = Epoch::first;
  bool is_new = false;
  std::string snapshot;
  /// What the list of public rooms shows, if the room is on it.
  std::optional<std::string> advert;
  std::vector<Visitor> visitors;
  std::vector<FinishedGame> games;
  std::optional<PuzzleTry> puzzle_try;
};

struct Release {
  std::string room;
  Epoch epoch = Epoch::first;
};

/// What must be looked up before someone can join.
struct Enquiry {
  std::optional<Credential> credential;
  /// A game whose deal is to be played again.
  std::optional<GameId> game;
  /// For the daily puzzle: the deck to use if today has none yet.
  std::optional<std::string> puzzle;
};

struct Batch {
  NodeId node{};
  Time now;
  std::vector<Save> saves;
  std::vector<Release> releases;
  std::set<std::string> opens;
  std::vector<Enquiry> enquiries;
  /// Says that this node lives, and asks what others have done to it.
  bool heartbeat = false;
  /// How many rooms it believes that it owns, if it is sure that it owns no others.
  std::optional<std::size_t> rooms_expected;
};

struct Finding {
  bool known = false;
  bool banned = false;
  /// The record of the game, or the deck of the puzzle.
  std::optional<std::string> deal;
  bool tried_puzzle = false;
};

struct StoredRoom {
  Epoch epoch = Epoch::first;
  std::string snapshot;
  /// Its last owner put it away, and did not just die.
  bool released = false;
  /// The people who have been deleted since it was last open.
  std::set<PersonId> forgotten;
};

struct Receipt {
  /// Rooms that were not saved, since they are another node's now, or closed.
  std::set<std::string> displaced;
  std::map<std::string, StoredRoom> opened;
  /// One for each enquiry.
  std::vector<Finding> findings;
  /// After a heartbeat: the rooms that this node still owns, unless they are as many as expected,
  /// and who was just banned or deleted.
  std::optional<std::vector<std::string>> owned;
  std::set<PersonId> banned;
  std::set<PersonId> forgotten;
};

/// Applies a batch, within the caller's transaction.
Receipt apply(Database& db, const Batch& batch);

}  // namespace tercet
