#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/hub/audience.hpp"
#include "server/hub/batch.hpp"
#include "server/hub/metrics.hpp"
#include "server/hub/options.hpp"

namespace tercet {

/// A room with its guests, and "store, then send": what a turn says waits here until what it did
/// has been committed.
class HostedRoom : public std::enable_shared_from_this<HostedRoom> {
 public:
  /// Without `stored`, the room is not in the store yet.
  HostedRoom(Room room, const StoredRoom* stored, const HubOptions& options, Metrics& metrics);

  [[nodiscard]] Room& room() { return room_; }
  [[nodiscard]] const std::string& name() const { return room_.name(); }
  [[nodiscard]] Audience& audience() { return audience_; }
  [[nodiscard]] std::optional<Epoch> epoch() const { return epoch_; }

  /// Lets in a guest whom the room has admitted, in place of any older socket of theirs.
  void welcome(const GuestPtr& guest, const Welcome& welcome, Visit visit);
  /// Adds to the next save, which it asks for.
  Attachments& attach();
  /// Refuses a command that the room's budget has no room for, or that has a blocked word.
  Expected<> allow(Guest& guest, const Command& command, Instant now);

  /// Takes what came out of a turn, and sends as much as need not wait.
  void accept(Turn& turn, Instant now, Time date);

  /// A room is in one commit at a time.
  [[nodiscard]] bool needs_saving() const { return changed_ && !being_saved_; }
  [[nodiscard]] bool is_saved() const { return !changed_ && !being_saved_; }
  /// All that has changed so far. Either `saved` or `not_saved` must follow.
  Save begin_save(NodeId node, Stamp now);
  void saved(Instant now);
  void not_saved(Save save);

  /// Sends past all that is waiting, even a welcome.
  void announce(const Notice& notice) const;
  /// Drops what is waiting, unseen, and tells everyone to connect again.
  void evacuate();
  [[nodiscard]] bool evacuated() const { return evacuated_; }

  /// Where the hub has it in its timetable.
  std::optional<Time> alarm;
  std::optional<Time> empty_since;
  /// Set while its row cannot be written: when to try again.
  std::optional<Time> retry_at;
  bool stalled = false;
  bool queued = false;
  /// The address that its games are stored at the cost of.
  std::string payer;
  /// By their numbers in the room.
  std::map<std::size_t, PendingJoin> waiting_for_host;

 private:
  struct Unsent {
    /// Nothing for everyone.
    std::optional<std::vector<GuestPtr>> to;
    std::variant<LetterPtr, CloseCode> content;
  };

  Expected<> allow_speech(const Guest& guest, const Command& command, Instant now);
  void enqueue(const Outgoing& outgoing, Instant now);
  void deliver(std::size_t count, Instant now);
  void keep(NamedRecord record, Time date);
  [[nodiscard]] Signboard signboard(Stamp now) const;
  [[nodiscard]] bool try_is_open() const;

  Room room_;
  std::optional<Epoch> epoch_;
  const HubOptions& options_;
  Metrics& metrics_;
  Audience audience_;
  Allowance work_;
  Allowance chat_;

  std::vector<Unsent> unsent_;
  std::vector<Instant> claims_;
  Attachments unsaved_;
  bool changed_ = false;
  bool evacuated_ = false;

  // What the store has.
  std::int64_t last_write_ = 0;
  /// How much more may be appended before it is all folded. With none, the next write is whole.
  std::size_t room_for_changes_ = 0;
  std::optional<Signboard> signboard_;
  bool try_was_open_ = false;

  /// How many of the messages and claims the commit under way will release.
  struct Covered {
    std::size_t messages = 0;
    std::size_t claims = 0;
  };
  std::optional<Covered> being_saved_;
};

}  // namespace tercet
