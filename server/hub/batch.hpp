// All that a game thread asks of the store in one commit, and what it hears back. Applying a batch
// twice does no harm, so a commit whose outcome is unknown is simply made again.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/admin/actions.hpp"
#include "server/admin/reports.hpp"
#include "server/records/daily.hpp"
#include "server/records/history.hpp"

namespace tercet {

/// What is to be stored with a room's next write, or not at all.
struct Attachments {
  std::vector<Visit> visits;
  std::vector<MemberName> names;
  std::vector<FinishedGame> games;
  std::vector<PastRound> rounds;
  std::vector<Report> reports;
  /// The maker's try at a day's puzzle: that it has begun, and that it can no longer be timed.
  PersonId maker = PersonId::nobody;
  std::optional<Day> puzzle_try;
  bool try_closed = false;
};

struct Save {
  Lease lease;
  RoomWrite write;
  Attachments with;
  /// If it has changed.
  std::optional<Signboard> signboard;
  /// For a quick match: how many wait in it, until it has begun.
  bool quick_match = false;
  std::optional<std::size_t> waiting;
  /// Its last write failed where others did not.
  bool suspect = false;
};

/// What must be looked up before someone can join.
struct JoinLookup {
  std::optional<Credential> credential;
  /// A game whose deal is to be played again.
  std::optional<GameId> game;
  /// For the daily puzzle: the deck to use if today has none yet.
  std::optional<Cards> puzzle;
};

struct Batch {
  /// Tells it from the others of its node.
  std::uint64_t number = 0;
  NodeId node{};
  /// By the calendar.
  Time now;
  std::vector<Save> saves;
  std::vector<Lease> releases;
  std::set<std::string> opens;
  std::vector<JoinLookup> lookups;
  /// Says that this node lives, and asks what others have done to it.
  bool heartbeat = false;
  /// How many rooms it believes that it owns, if it is sure that it owns no others.
  std::optional<std::size_t> rooms_expected;
};

struct JoinLookupResult {
  Account account;
  std::map<Variant, Form> forms;
  std::optional<std::string> record;
  DailyDeal daily;
};

struct Receipt {
  /// Rooms that were not saved, since they are another node's now, or closed.
  std::set<std::string> displaced;
  /// Rooms that could not be saved or opened though the store works, and why.
  std::map<std::string, std::string> failed;
  std::map<std::string, StoredRoom> opened;
  /// One for each lookup.
  std::vector<JoinLookupResult> results;
  /// After a heartbeat: the rooms that this node still owns, unless they are as many as expected,
  /// who must go from them, and rooms that should be opened to record a game that nobody came back
  /// to.
  std::optional<std::vector<std::string>> owned;
  std::vector<Eviction> evictions;
  std::vector<std::string> due;
  OperatorNotice notice;
};

/// Commits a batch: one round trip for plain moves, and two with anything else. A room whose row
/// will not be written is left out. After a StoreError, any of it may or may not have been applied.
Receipt commit(Database& db, const Batch& batch);

}  // namespace tercet
