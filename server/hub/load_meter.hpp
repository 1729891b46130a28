#pragma once

#include "server/admin/load.hpp"
#include "server/hub/metrics.hpp"

namespace tercet {

/// Turns this process's counters into samples of its load.
class LoadMeter {
 public:
  LoadMeter(const Metrics& metrics, Instant now) : metrics_(metrics), last_(totals(now)) {}

  LoadSample sample(Instant now, Time date);

 private:
  struct Totals {
    Instant at;
    std::int64_t claims = 0;
    std::int64_t commits = 0;
    std::int64_t commit_micros = 0;
    std::int64_t failures = 0;
    double cpu_seconds = 0;
  };

  [[nodiscard]] Totals totals(Instant now) const;

  const Metrics& metrics_;
  Totals last_;
};

}  // namespace tercet
