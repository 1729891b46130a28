#include "client/load/tally.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/json_writer.hpp"

namespace tercet::load {
namespace {

constexpr std::chrono::duration<double> second = 1s;
constexpr std::chrono::duration<double> millisecond = 1ms;

}  // namespace

void Tally::note_back(Moment now) {
  ++reconnects;
  const Moment since = reseating_since.value_or(now);
  time_to_reseat = std::max(time_to_reseat, now - since);
  reseating_since = --lost > 0 ? std::optional{since} : std::nullopt;
}

std::size_t Tally::error_count() const {
  std::size_t count = 0;
  for (const auto& [what, times] : errors) count += times;
  return count;
}

std::string Tally::report(bool as_json) {
  std::ranges::sort(latencies);
  const auto percentile = [&](std::size_t thousandths) {
    return latencies.empty() ? 0.0 : latencies[latencies.size() * thousandths / 1000] / millisecond;
  };
  const double rate =
      measured_for > 0s ? static_cast<double>(latencies.size()) / (measured_for / second) : 0.0;
  if (as_json) {
    return JsonWriter::document([&](JsonWriter& json) {
      json.field("connections", connections);
      json.field("seated_ms", time_to_seat / millisecond);
      json.field("claims", latencies.size());
      json.field("claims_per_second", rate);
      json.field("p50_ms", percentile(500));
      json.field("p99_ms", percentile(990));
      json.field("p999_ms", percentile(999));
      json.field("errors", error_count());
      json.field("reconnects", reconnects);
      json.field("reseated_ms", time_to_reseat / millisecond);
    });
  }
  return fmt::format(
      "{} connections seated in {:.1f} s\n{} claims, {:.0f} a second\n"
      "p50 {:.2f} ms, p99 {:.2f} ms, p99.9 {:.2f} ms\n{} reconnections, {} errors",
      connections, time_to_seat / second, latencies.size(), rate, percentile(500), percentile(990),
      percentile(999), reconnects, error_count());
}

}  // namespace tercet::load
