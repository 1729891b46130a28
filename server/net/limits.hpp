#pragma once

#include <cstddef>

#include "common/time.hpp"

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
  int connections_per_address = 600;
  int megabytes_per_hour = 100;
  Millis join_timeout = 10s;
  Millis request_timeout = 10s;
  Millis ping_interval = 10s;
  Millis pong_timeout = 15s;
  /// Lifts every rate, and every limit on one address.
  bool unlimited = false;
};

}  // namespace tercet
