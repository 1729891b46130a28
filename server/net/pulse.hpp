#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "server/hub/metrics.hpp"

namespace tercet {

/// One connection's pings. Their times stay here, so a client can make its round trip look longer
/// only by being slower, and never by what it says.
class Pulse {
 public:
  /// The first few follow each other at once, to have a figure before the first race. The next few
  /// come at doubling gaps, since a client that has only just loaded is slow to answer, and so is a
  /// server that a crowd is joining.
  [[nodiscard]] bool is_due(Instant now, Micros interval) const {
    if (awaited_) return false;
    if (answered_ == 0 || now - sent_ >= interval) return true;
    if (answered_ >= opening_pings + settling_pings || least() <= negligible) return false;
    return answered_ < opening_pings ||
           now - sent_ >= first_gap * (1 << (answered_ - opening_pings));
  }

  [[nodiscard]] bool is_dead(Instant now, Micros timeout) const {
    return awaited_ && now - sent_ > timeout;
  }

  /// Notes a ping, and gives the mark that its pong must carry.
  char send(Instant now) {
    sent_ = now;
    awaited_ = true;
    return mark();
  }

  /// Notes a pong. If it was the one awaited, gives the least of the recent round trips.
  std::optional<Millis> answer(std::string_view payload, Instant now) {
    if (!awaited_ || payload.size() != 1 || payload.front() != mark()) return std::nullopt;
    awaited_ = false;
    recent_.at(answered_++ % recent_.size()) = std::chrono::round<Millis>(now - sent_);
    return least();
  }

 private:
  static constexpr std::size_t opening_pings = 3;
  static constexpr std::size_t settling_pings = 4;
  static constexpr Millis first_gap = 500ms;
  /// No better figure than this could change a race.
  static constexpr Millis negligible = 2ms;

  [[nodiscard]] Millis least() const {
    return std::ranges::min(std::span{recent_}.first(std::min(answered_, recent_.size())));
  }
  [[nodiscard]] char mark() const { return static_cast<char>('a' + answered_ % 26); }

  Instant sent_;
  std::array<Millis, 6> recent_{};
  std::size_t answered_ = 0;
  bool awaited_ = false;
};

}  // namespace tercet
