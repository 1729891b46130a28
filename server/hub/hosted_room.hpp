#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/hub/guest.hpp"
#include "server/hub/metrics.hpp"
#include "server/room/room.hpp"
#include "server/store/batch.hpp"

namespace tercet {

/// A room with its guests, and "store, then send": what a turn says waits here until what it did
/// has been committed.
class HostedRoom : public std::enable_shared_from_this<HostedRoom> {
 public:
  /// Without an epoch, the room is not in the store yet.
  HostedRoom(Room room, std::optional<Epoch> epoch, Millis min_set_time, Metrics& metrics);

  [[nodiscard]] Room& room() { return room_; }
  [[nodiscard]] const std::string& name() const { return room_.state().name; }
  [[nodiscard]] const std::vector<GuestPtr>& guests() const { return guests_; }
  [[nodiscard]] std::optional<Epoch> epoch() const { return epoch_; }

  /// Lets in a guest whom the room has admitted, in place of any older socket of theirs.
  void welcome(const GuestPtr& guest, const Welcome& welcome, Visitor visitor);
  void note_puzzle_try(PuzzleTry attempt) { unsaved_.puzzle_try = attempt; }
  /// Forgets a guest whose connection has ended.
  void forget(const Guest& guest);

  /// Takes what came out of a turn, and sends as much as need not wait.
  void accept(Turn& turn, Instant now);

  [[nodiscard]] bool needs_saving() const { return changed_; }
  [[nodiscard]] bool is_saved() const { return !changed_ && !being_saved_; }
  /// All that has changed so far. Either `saved` or `not_saved` must follow.
  Save begin_save(Time now);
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

 private:
  struct Parcel {
    /// Null for everyone.
    GuestPtr to;
    std::variant<std::string, CloseCode> content;
    bool is_welcome = false;
  };

  void enqueue(Post& post);
  void deliver(std::size_t count);

  Room room_;
  std::optional<Epoch> epoch_;
  Millis min_set_time_;
  Metrics& metrics_;
  std::vector<GuestPtr> guests_;

  std::vector<Parcel> parcels_;
  std::vector<Instant> claims_;
  Save unsaved_;
  bool changed_ = false;
  bool evacuated_ = false;

  /// How many of the parcels and claims the commit under way will release.
  struct Covered {
    std::size_t parcels = 0;
    std::size_t claims = 0;
  };
  std::optional<Covered> being_saved_;
};

}  // namespace tercet
