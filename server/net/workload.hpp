#pragma once

#include <algorithm>

#include "common/allowance.hpp"
#include "server/game/round_trip.hpp"

namespace tercet {

/// When a game thread has been busy. A pong that is late for that reason says nothing of its link.
class Workload {
 public:
  void note_newcomer(Instant now) {
    if (newcomers_.spend(calm, now)) return;
    if (now >= crowd_seated_) crowd_came_ = now;
    crowd_seated_ = now + time_to_seat;
  }

  void note_turn(Instant began, Instant ended) {
    const Micros length = std::min<Micros>(ended - began, time_to_seat / 2);
    if (length <= RoundTrip::tolerance) return;
    last_long_turn_ = began;
    // What came in meanwhile may take as long again to read.
    caught_up_ = std::max(caught_up_, began + 2 * length);
  }

  /// When the latest crowd was seen to be one, which is a little after its first members came.
  [[nodiscard]] Instant crowd_came() const { return crowd_came_; }

  /// A crowd is joining, as after a restart, or the thread is catching up after a long turn.
  [[nodiscard]] bool is_rushed(Instant now) const {
    return now < std::max(crowd_seated_, caught_up_);
  }

  /// Whether the thread itself may have delayed a ping of the turn that began at `sent`, or its
  /// pong.
  [[nodiscard]] bool may_have_delayed(Instant sent, Instant now) const {
    return is_rushed(now) || sent == last_long_turn_;
  }

 private:
  /// More newcomers than this are a crowd.
  static constexpr Rate calm{250, 1s, 100};
  static constexpr Millis time_to_seat = 500ms;

  Allowance newcomers_;
  Instant crowd_came_;
  Instant crowd_seated_;
  Instant last_long_turn_;
  Instant caught_up_;
};

}  // namespace tercet
