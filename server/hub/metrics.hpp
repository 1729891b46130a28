#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "common/refusal.hpp"

namespace tercet {

using Counter = std::atomic<std::int64_t>;

struct Histogram {
  static constexpr std::array<Micros, 10> bounds{250us, 500us, 1ms,   2500us, 5ms,
                                                 10ms,  25ms,  100ms, 500ms,  2500ms};
  /// The last is for all that are beyond the bounds.
  std::array<Counter, bounds.size() + 1> counts{};
  Counter total_micros{0};

  void observe(Micros duration);
};

/// What all the threads count, for /metrics, /readyz and the limits on the whole server.
struct Metrics {
  using ByCode = std::array<Counter, names_of(Code{}).size()>;

  Counter connections{0};
  Counter rooms{0};
  Counter good_claims{0};
  ByCode refused_claims{};
  ByCode refusals{};
  Histogram claim_time;
  Histogram commit_time;
  Counter commit_failures{0};
  /// The game threads that are waiting for the store to be mended.
  Counter stalled{0};

  static Counter& of(ByCode& counters, Code code) {
    return counters.at(static_cast<std::size_t>(code));
  }

  /// In Prometheus's text format.
  [[nodiscard]] std::string text() const;
};

}  // namespace tercet
