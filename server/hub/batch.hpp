#pragma once

// All that a game thread asks of the store in one commit, and what it hears back. Applying a batch
// twice does no harm, so a commit whose outcome is unknown is simply made again.

#include "server/accounts/roster.hpp"
#include "server/admin/actions.hpp"
#include "server/admin/reports.hpp"
#include "server/records/daily.hpp"
#include "server/records/matchmaking.hpp"
#include "server/records/room_history.hpp"

#include <boost/mp11/list.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tercet {

/// The room is made only if its owner has no other try at this day's puzzle.
struct DailyTryBegun {
  PersonId person = PersonId::nobody;
  Day day;
  /// Of the `join` that made the room.
  std::optional<MessageId> join;
};

/// What is stored with a room's write, or not at all.
using StoreEffect =
    boost::mp11::mp_push_back<Effect, Visit, MemberRow, RoomRow, MatchQueuePlace, DailyTryBegun>;

struct Save {
  Lease lease;
  RoomWrite write;
  std::vector<StoreEffect> effects;
  /// Its last write failed where others did not.
  bool suspect = false;
};

/// What must be looked up before someone can join.
struct JoinLookup {
  std::string room;
  Claimant claimant;
  /// The identity for a signed-in user who has none yet.
  PersonId spare_person = PersonId::nobody;
  /// A game whose deal is to be played again.
  std::optional<GameId> game;
  /// For a daily puzzle: its day, and the deck to use if that has none yet.
  std::optional<std::pair<Day, Cards>> puzzle;
};

/// Says that a node lives, and asks what others have done to its rooms.
struct Heartbeat {
  /// By the calendar: it has heard of all that was done before this.
  Time news_since;
  /// How many rooms it believes that it has open, if it is sure that the store lists no others.
  std::optional<std::size_t> rooms_expected;
  /// The first of its commits whose moves may still be needed from the move log.
  std::uint64_t log_needed_from = 0;
};

struct Batch {
  /// Tells it from the others of its node.
  std::uint64_t number = 0;
  NodeId node{};
  std::optional<std::uint8_t> log_thread;
  /// By the calendar.
  Time now;
  std::vector<Save> saves;
  std::vector<Lease> releases;
  /// A room may have left memory with moves in the log, and must have them before it is opened.
  bool folds_log = false;
  std::set<std::string> opens;
  std::vector<JoinLookup> lookups;
  std::optional<Heartbeat> heartbeat;
};

struct JoinLookupResult {
  Account account;
  std::optional<Pupil> pupil;
  Forms forms;
  /// Rating that they have been given back, and have not been told of.
  std::int64_t refunded = 0;
  std::optional<std::string> record;
  DailyDeal daily;
};

struct HeartbeatNews {
  /// The rooms that this node still has, unless they are as many as expected.
  std::optional<std::vector<std::string>> rooms;
  std::vector<Eviction> evictions;
  std::vector<std::pair<std::string, Pupil>> pupils;
  /// Rooms that have something to do, though nobody is in them.
  std::vector<std::string> due;
  OperatorNotice notice;
};

struct CommitResult {
  /// Rooms that were not saved, since they are another node's now, or closed.
  std::set<std::string> displaced;
  /// Rooms that were not made, each with the room that has the try at the daily puzzle.
  std::map<std::string, std::string> try_taken;
  std::set<std::string> code_taken;
  /// Rooms that could not be saved or opened though the store works, and why.
  std::map<std::string, std::string> failed;
  std::map<std::string, StoredRoom> opened;
  /// One for each lookup.
  std::vector<JoinLookupResult> lookups;
  HeartbeatNews news;
};

/// Commits a batch: one round trip for plain moves, and two with anything else. A room whose row
/// will not be written is left out. After a StoreError, any of it may or may not have been applied.
CommitResult commit(Database& db, const Batch& batch);

}  // namespace tercet
