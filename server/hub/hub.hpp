#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/hub/hosted_room.hpp"
#include "server/hub/writer.hpp"

namespace tercet {

/// One thread's rooms. Like a room it is a state machine, with no socket, thread or clock: its
/// driver passes on what happens, calls `tick` at `next_deadline`, and after each of those takes
/// any batch to the store and brings back the outcome. Its time is steady, whatever the date does.
class Hub {
 public:
  Hub(HubOptions options, Random& random, Metrics& metrics, Instant now);

  void receive(const GuestPtr& guest, std::string_view text, Instant now);
  /// Answers a message without acting on it.
  void refuse(const Guest& guest, std::string_view text, Refusal refusal);
  void measure(const Guest& guest, RoundTrip trip, Instant now);
  /// A guest that was behind can take more.
  void catch_up(Guest& guest, Instant now);
  void disconnect(Guest& guest, Instant now);

  /// Says what the calendar reads at this time.
  void set_date(Instant date, Instant now) {
    date_offset_ = std::chrono::round<Millis>(date - now);
  }
  void tick(Instant now);
  [[nodiscard]] Instant next_deadline() const;

  /// What is to be committed now, if anything. Outcomes may come back in any order.
  std::optional<Batch> take_batch(Instant now);
  void take_outcome(Batch batch, Outcome outcome, Instant now);

  /// Stops play and stores all that is left.
  void stop(Instant now);
  [[nodiscard]] bool stopped() const {
    return stopping_ && commits_.empty() && (stalled_ || !has_work());
  }

 private:
  using RoomPtr = std::shared_ptr<HostedRoom>;

  /// The hub's side of a batch that is out.
  struct Commit {
    std::uint64_t number = 0;
    Instant began;
    std::vector<RoomPtr> rooms;
    std::vector<PendingJoin> joins;
    /// It may make, open, release or count rooms, which only one at a time does. The others only
    /// write to rooms that the store has.
    bool has_errands = false;
  };

  // hub.cpp: the rooms and their time.
  void dispatch(const GuestPtr& guest, Request request, Instant now);
  void command_room(Guest& guest, const Request& request, Instant now);
  void answer(const Guest& guest, const Reply& reply);
  void step(HostedRoom& hosted, Instant now, const std::function<void(Room&, Turn&)>& act = {});
  void schedule(HostedRoom& hosted, Time now);
  HostedRoom& add_room(Room room, const StoredRoom* stored, Time now);
  void discard(HostedRoom& hosted);
  [[nodiscard]] std::vector<RoomPtr> all_rooms() const;
  [[nodiscard]] HostedRoom* find_room(const std::string& name) const;
  [[nodiscard]] Time date_at(Instant now) const { return floor<Millis>(now) + date_offset_; }

  // hub_commits.cpp: to the store and back.
  [[nodiscard]] bool has_errands() const;
  [[nodiscard]] bool has_work() const { return !unsaved_.empty() || has_errands(); }
  [[nodiscard]] bool errands_are_out() const;
  [[nodiscard]] Instant next_batch() const;
  void add_errands(Batch& batch, Commit& commit, Instant now);
  void succeed(Commit& commit, Batch& batch, Receipt& receipt, Instant now);
  void answer_joins(Commit& commit, const Batch& batch, Receipt& receipt, Instant now);
  void finish_save(HostedRoom& hosted, Save& save, const Receipt& receipt, Instant now);
  void keep_only(const std::vector<std::string>& owned);
  void evict(const Eviction& eviction, Instant now);
  void pass_on(OperatorNotice notice, Instant now);
  void give_up(HostedRoom& hosted);
  void set_stalled(bool stalled, std::string_view why, Instant now);
  void update_stall(HostedRoom& hosted, Instant now);

  // hub_door.cpp: joining.
  void load(const std::string& name, const StoredRoom& stored, Instant now);
  void admit(const PendingJoin& pending, const JoinLookupResult& found, Day today, Instant now);
  Expected<> enter(const PendingJoin& pending, const JoinLookupResult& found, Day today,
                   Instant now);
  Expected<HostedRoom*> make_room(const PendingJoin& pending, const JoinLookupResult& found,
                                  Day today, Time now);
  Expected<> hold_for_host(HostedRoom& hosted, const PendingJoin& pending, const Entrant& entrant,
                           Instant now);
  void release_held(HostedRoom& hosted, Admission admission, Instant now);
  void stop_holding(const Guest& guest, Instant now);
  void turn_away(const PendingJoin& pending, Refusal refusal, Instant now);
  void replay_early(const GuestPtr& guest, Instant now);

  HubOptions options_;
  Random& random_;
  Metrics& metrics_;
  NodeId node_;
  Time up_since_;
  Millis date_offset_{0};

  std::unordered_map<std::string, RoomPtr> rooms_;
  std::set<std::pair<Time, HostedRoom*>> timetable_;

  std::vector<RoomPtr> unsaved_;
  /// Rooms that the store does not have yet.
  std::vector<RoomPtr> founded_;
  std::vector<Lease> releases_;
  std::vector<PendingJoin> joins_;
  std::vector<std::string> due_;
  OperatorNotice notice_;
  /// Oldest first.
  std::vector<Commit> commits_;
  std::uint64_t commits_begun_ = 0;
  Micros last_commit_took_{0};
  Instant next_commit_;
  Instant next_heartbeat_;
  /// A fault can leave a room in this node's name but not in its memory. In a count of its rooms,
  /// that would hide one that has been taken.
  bool may_own_strays_ = false;
  bool stalled_ = false;
  bool stopping_ = false;
};

}  // namespace tercet
