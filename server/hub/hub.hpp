#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/wire.hpp"
#include "server/hub/hosted_room.hpp"
#include "server/store/writer.hpp"

namespace tercet {

struct HubOptions {
  ReadLimits reading;
  RoomLimits room;
  /// In memory, on all threads together.
  std::int64_t max_rooms = 50'000;
  /// How long a room with nobody in it stays in memory.
  Millis idle_room_time = 1min;
  Millis min_set_time = 600ms;
  /// The least time from one commit to the next. Under load, it is what makes them groups.
  Micros commit_interval = 1500us;
  ServerUrls urls;
  /// Asked before each new room, with its maker's address.
  std::function<std::optional<Refusal>(const std::string&)> refuses_new_room = [](auto&) {
    return std::nullopt;
  };
};

/// One thread's rooms. Like a room it is a state machine, with no socket, thread or clock: its
/// driver passes on what happens, calls `tick` at `next_deadline`, and after each of those takes
/// any batch to the store and brings back the outcome.
class Hub {
 public:
  Hub(HubOptions options, Random& random, Metrics& metrics, Instant now);

  void receive(const GuestPtr& guest, std::string_view text, Instant now);
  /// Answers a message without acting on it.
  void refuse(const Guest& guest, std::string_view text, Refusal refusal);
  void measure(const Guest& guest, Millis round_trip, Instant now);
  void disconnect(Guest& guest, Instant now);

  /// The process did not run between these times (it was frozen, or its machine asleep), so no
  /// game's clock should have either.
  void skip(Instant from, Instant to);
  void tick(Instant now);
  [[nodiscard]] Instant next_deadline() const;

  /// What is to be committed now, if anything. There is one batch out at a time.
  std::optional<Batch> take_batch(Instant now);
  void settle(Batch batch, Outcome outcome, Instant now);

  /// Stops play and stores all that is left.
  void stop(Instant now);
  [[nodiscard]] bool stopped() const { return stopping_ && !commit_ && (stalled_ || !has_work()); }

 private:
  using RoomPtr = std::shared_ptr<HostedRoom>;

  /// A join that is waiting for the store.
  struct Knock {
    GuestPtr guest;
    command::Join join;
    std::optional<MessageId> id;
  };

  /// The hub's side of the batch that is out.
  struct Commit {
    Instant began;
    std::vector<RoomPtr> rooms;
    std::vector<Knock> knocks;
  };

  // hub.cpp: the rooms and their time.
  void dispatch(const GuestPtr& guest, Request request, Instant now);
  void answer(const Guest& guest, const Reply& reply);
  void step(HostedRoom& hosted, Instant now, const std::function<void(Room&, Turn&)>& act);
  void schedule(HostedRoom& hosted, Time now);
  HostedRoom& add_room(Room room, std::optional<Epoch> epoch, Time now);
  void discard(HostedRoom& hosted);
  [[nodiscard]] std::vector<RoomPtr> all_rooms() const;
  [[nodiscard]] HostedRoom* find_room(const std::string& name) const;

  // hub_commits.cpp: to the store and back.
  [[nodiscard]] bool has_work() const;
  void succeed(Commit& commit, const Batch& batch, Receipt& receipt, Instant now);
  void keep_only(const std::vector<std::string>& owned);
  void heed_news(const Receipt& receipt, Instant now);
  void give_up(HostedRoom& hosted);
  void forget(HostedRoom& hosted, const std::set<PersonId>& people, Instant now);
  void set_stalled(bool stalled, std::string_view why, Instant now);

  // hub_door.cpp: joining.
  void load(const std::string& name, const StoredRoom& stored, Instant now);
  void admit(const Knock& knock, const Finding& finding, Time asked, Instant now);
  std::optional<Refusal> enter(const Knock& knock, const Finding& finding, Time asked, Instant now);
  void turn_away(const Knock& knock, Refusal refusal, Instant now);
  void replay_early(const GuestPtr& guest, Instant now);

  HubOptions options_;
  Random& random_;
  Metrics& metrics_;
  NodeId node_;
  Time up_since_;

  std::unordered_map<std::string, RoomPtr> rooms_;
  std::set<std::pair<Time, HostedRoom*>> timetable_;

  std::vector<RoomPtr> unsaved_;
  std::vector<Release> releases_;
  std::vector<Knock> knocks_;
  std::optional<Commit> commit_;
  Instant next_commit_;
  Instant next_heartbeat_;
  /// A fault can leave a room in this node's name but not in its memory. In a count of its rooms,
  /// that would hide one that has been taken.
  bool may_own_strays_ = false;
  bool stalled_ = false;
  bool stopping_ = false;
};

/// The refusal for all that is asked while the store is down.
Refusal storage_down();

}  // namespace tercet
