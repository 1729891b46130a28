#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "server/game/round_trip.hpp"

namespace tercet {

/// One connection's pings. Their times stay here, so a client can make its round trip look longer
/// only by being slower, and never by what it says. A pong also shows that all before it was read.
class PingTracker {
 public:
  explicit PingTracker(Instant now) : sent_(now) {}

  /// The first few follow each other at once, to have a figure before the first race. The next few
  /// come at doubling gaps, since a client that has only just loaded is slow to answer. After that,
  /// only an unsteady link is measured often. All that can wait for the end of a `rush` does.
  [[nodiscard]] bool is_due(Instant now, Micros interval, bool rush) const {
    if (awaited_) return false;
    if (wanted_ > 0 || now - sent_ >= interval || unread() >= bytes_between_pings) return true;
    if (rush) return false;
    if (answered_ == 0 || (may_be_one_busy_moment_ && now - sent_ >= busy_moment)) return true;
    if (trip_.longest - trip_.least > unsteady &&
        (now - sent_ >= unsteady_gap || (trip_.least > negligible && answered_ < recent_.size())))
      return true;
    if (answered_ >= opening_pings + settling_pings || trip_.least <= negligible) return false;
    return answered_ < opening_pings ||
           now - sent_ >= first_gap * (1 << (answered_ - opening_pings));
  }

  [[nodiscard]] RoundTrip trip() const { return trip_; }

  /// How long the ping that is out has gone unanswered.
  [[nodiscard]] Micros silence(Instant now) const { return awaited_ ? now - sent_ : 0us; }

  /// Whether the client has much left to read. The kernel's buffers, and a proxy's, would hide
  /// that.
  [[nodiscard]] bool is_behind(Instant now) const {
    return unread() > most_unread ||
           (unread() >= bytes_between_pings && silence(now) > trip_.least + slow_answer);
  }

  void note_written(std::size_t bytes) { written_ += static_cast<std::uint32_t>(bytes); }

  /// A claim's lag did not fit, so the link may have changed.
  void doubt() {
    wanted_ = std::max<std::uint8_t>(wanted_, 1);
    doubted_ = true;
  }

  /// The first members of a crowd are measured before it is seen to be one, and seem far away. Such
  /// a link is measured again from the start.
  void forget_if_first_of_crowd(Instant crowd_came) {
    if (first_noted_ > crowd_came || crowd_came - first_noted_ > time_to_see_a_crowd) return;
    answered_ = 0;
    wanted_ = doubted_ ? 1 : 0;
  }

  /// Notes a ping, and gives the mark that its pong must carry.
  char send(Instant now) {
    sent_ = now;
    awaited_ = true;
    pinged_after_ = written_;
    return mark_ = mark_ == 'z' ? 'a' : static_cast<char>(mark_ + 1);
  }

  /// Notes a pong. If it was the one awaited, gives the recent round trips. If the server may have
  /// `delayed` it, or it came behind much else to read, its time says little of the link, and is
  /// kept only if it was wanted.
  std::optional<RoundTrip> answer(std::string_view payload, Instant now, bool delayed) {
    if (!awaited_ || payload.size() != 1 || payload.front() != mark_) return std::nullopt;
    awaited_ = false;
    const bool followed_much = pinged_after_ - read_ >= bytes_between_pings;
    read_ = pinged_after_;
    if (wanted_ == 0 && (delayed || followed_much)) return trip_;
    if (answered_ == 0) first_noted_ = now;
    note(std::min<Millis>(std::chrono::round<Millis>(now - sent_), 1min));
    return trip_;
  }

 private:
  static constexpr std::size_t opening_pings = 3;
  static constexpr std::size_t settling_pings = 4;
  static constexpr Millis first_gap = 500ms;
  /// No better figure than this could change a race.
  static constexpr Millis negligible = 2ms;
  static constexpr Millis unsteady = 10ms;
  static constexpr Millis unsteady_gap = 1s;
  static constexpr Millis busy_moment = 250ms;
  static constexpr Millis time_to_see_a_crowd = 2s;
  /// A slow phone reads the most in under two seconds.
  static constexpr std::uint32_t bytes_between_pings = 24'000;
  static constexpr std::uint32_t most_unread = 52'000;
  static constexpr Millis slow_answer = 250ms;

  [[nodiscard]] std::uint32_t unread() const { return written_ - read_; }

  void note(Millis time) {
    // If it has, all that is known of it is measured afresh.
    const bool changed = std::exchange(doubted_, false) &&
                         (time > trip_.longest + unsteady || time < trip_.least - unsteady);
    wanted_ = static_cast<std::uint8_t>(changed ? recent_.size() - 1
                                                : std::max<std::size_t>(wanted_, 1) - 1);
    const bool was_steady =
        std::exchange(may_be_one_busy_moment_, false) || (answered_ > 0 && trip_.is_steady());
    std::shift_right(recent_.begin(), recent_.end(), 1);
    recent_.front() = static_cast<std::uint16_t>(time.count());
    const auto known = std::span{recent_}.first(std::min<std::size_t>(++answered_, recent_.size()));
    const auto [least, longest] = std::ranges::minmax(known);
    trip_ = {Millis{least}, Millis{longest}};
    if (!trip_.is_steady() && !changed) leave_out_one_busy_moment(known, was_steady);
  }

  /// Late answers that came one after another are no reason to hold claims, once prompt ones
  /// follow.
  void leave_out_one_busy_moment(std::span<std::uint16_t> known, bool was_steady) {
    const auto is_late = [&](std::uint16_t time) {
      return Millis{time} > trip_.least + RoundTrip::tolerance;
    };
    const auto first = std::ranges::find_if(known, is_late);
    const auto end = std::find_if_not(first, known.end(), is_late);
    if (std::any_of(end, known.end(), is_late)) return;
    const auto prompt_since = first - known.begin();
    const bool began_lately = was_steady && end != known.end();
    // A client that has only just joined, perhaps in a crowd, is slow with its first answers.
    const bool is_slow_start = end == known.end() && answered_ <= 2 * recent_.size();
    if ((began_lately && prompt_since >= 2) || (is_slow_start && prompt_since >= 3))
      std::fill(first + 1, end, static_cast<std::uint16_t>(trip_.least.count()));
    const bool is_single = std::ranges::count_if(known, is_late) == 1;
    // The next answer will tell.
    if (began_lately && prompt_since == (is_single ? 0 : 1))
      wanted_ = std::max<std::uint8_t>(wanted_, 1);
    if (!is_single || known.size() < opening_pings) {
      may_be_one_busy_moment_ = began_lately || (is_slow_start && prompt_since > 0);
      return;
    }
    trip_.longest = trip_.least;
    for (const std::uint16_t time : known) {
      if (!is_late(time)) trip_.longest = std::max(trip_.longest, Millis{time});
    }
  }

  Instant sent_;
  Instant first_noted_ = Instant::max();
  RoundTrip trip_;
  /// Newest first.
  std::array<std::uint16_t, 12> recent_{};
  std::uint32_t answered_ = 0;
  std::uint32_t written_ = 0;
  std::uint32_t pinged_after_ = 0;
  std::uint32_t read_ = 0;
  /// How many are to be sent one straight after another.
  std::uint8_t wanted_ = 0;
  char mark_ = 'z';
  bool doubted_ = false;
  bool may_be_one_busy_moment_ = false;
  bool awaited_ = false;
};

}  // namespace tercet
