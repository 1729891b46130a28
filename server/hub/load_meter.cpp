#include "server/hub/load_meter.hpp"

#include <unistd.h>

#include <ctime>
#include <fstream>
#include <numeric>
#include <utility>

namespace tercet {
namespace {

std::int64_t sum_of(const auto& counters) {
  return std::accumulate(counters.begin(), counters.end(), std::int64_t{0});
}

/// 0 on a system without /proc.
std::int64_t resident_bytes() {
  std::int64_t mapped = 0;
  std::int64_t resident = 0;
  std::ifstream{"/proc/self/statm"} >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

LoadSample LoadMeter::sample(Instant now, Time date) {
  const Totals before = std::exchange(last_, totals(now));
  const double elapsed =
      std::chrono::duration<double>{std::max<Micros>(now - before.at, 1s)}.count();
  const auto commits =
      static_cast<double>(std::max<std::int64_t>(last_.commits - before.commits, 1));
  return {
      .at = date,
      .connections = metrics_.connections,
      .rooms = metrics_.rooms,
      .claims = static_cast<double>(last_.claims - before.claims) / elapsed,
      .commit_ms = static_cast<double>(last_.commit_micros - before.commit_micros) / commits / 1000,
      .failures = last_.failures - before.failures,
      .cpu = (last_.cpu_seconds - before.cpu_seconds) / elapsed,
      .memory = resident_bytes(),
      .ready = metrics_.stalled == 0};
}

LoadMeter::Totals LoadMeter::totals(Instant now) const {
  return {now,
          metrics_.good_claims + sum_of(metrics_.refused_claims),
          sum_of(metrics_.commit_time.counts),
          metrics_.commit_time.total_micros,
          metrics_.commit_failures,
          static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

}  // namespace tercet
