#pragma once

#include <ctime>

#include "server/hub/metrics.hpp"

namespace tercet {

/// The time of day, but immune to the system's clock being set while the server runs.
inline Instant clock_now() {
  const auto since_boot = [] {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds{time.tv_sec} + Micros{time.tv_nsec / 1000};
  };
  static const Instant boot = floor<Micros>(std::chrono::system_clock::now()) - since_boot();
  return boot + since_boot();
}

}  // namespace tercet
