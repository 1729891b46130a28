#pragma once

#include <cstddef>

#include "common/time.hpp"
#include "server/hub/metrics.hpp"

namespace tercet {

/// The limits on connections and requests. docs/limits.md explains each.
struct NetLimits {
  std::size_t message_bytes = 16 * 1024UL;
  std::size_t backlog_bytes = 1024 * 1024UL;
  int message_rate = 20;
  int message_burst = 60;
  int request_rate = 100;
  int request_burst = 2000;
  int rooms_per_minute = 100;
  int connections = 50'000;
  int connections_per_address = 500;
  Millis join_timeout = 10s;
  Millis request_timeout = 10s;
  Millis ping_interval = 10s;
  Millis pong_timeout = 15s;
  /// Lifts every rate, and every limit on one address.
  bool unlimited = false;
};

/// So many things in a period, of which a burst may come at once.
struct Rate {
  int count = 1;
  Micros period = 1s;
  int burst = 1;
};

/// A token bucket, kept as the time at which it will be full again.
class Allowance {
 public:
  bool spend(const Rate& rate, Instant now) {
    const Micros cost = rate.period / rate.count;
    const Instant full_at = std::max(full_at_, now) + cost;
    if (full_at - now > cost * rate.burst) return false;
    full_at_ = full_at;
    return true;
  }

  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
};

}  // namespace tercet
