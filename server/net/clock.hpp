#pragma once

#include "common/time.hpp"

namespace tercet {

/// What the calendar says, which can jump.
inline Instant date_now() { return floor<Micros>(std::chrono::system_clock::now()); }

/// Steady time, whatever is done to the calendar. It starts from the date.
inline Instant clock_now() {
  using Steady = std::chrono::steady_clock;
  static const Instant start = date_now();
  static const Steady::time_point steady_start = Steady::now();
  return start + floor<Micros>(Steady::now() - steady_start);
}

}  // namespace tercet
