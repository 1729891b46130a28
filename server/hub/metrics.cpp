#include "server/hub/metrics.hpp"

#include <fmt/format.h>

namespace tercet {
namespace {

double seconds(Micros duration) { return std::chrono::duration<double>{duration}.count(); }

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP tercet_{0} {2}\n# TYPE tercet_{0} {1}\n", name, type, help);
}

std::string single(std::string_view name, std::string_view type, std::string_view help,
                   const Counter& counter) {
  return heading(name, type, help) + fmt::format("tercet_{} {}\n", name, counter.load());
}

std::string by_code(std::string_view name, std::string_view label,
                    const Metrics::ByCode& counters) {
  std::string text;
  for (std::size_t code = 1; code < counters.size(); ++code) {
    text += fmt::format("tercet_{}{{{}=\"{}\"}} {}\n", name, label, names_of(Code{}).at(code),
                        counters.at(code).load());
  }
  return text;
}

std::string buckets(std::string_view name, std::string_view help, const Histogram& histogram) {
  std::string text = heading(name, "histogram", help);
  std::int64_t count = 0;
  for (std::size_t i = 0; i < histogram.counts.size(); ++i) {
    count += histogram.counts.at(i);
    const std::string bound =
        i < Histogram::bounds.size() ? fmt::to_string(seconds(Histogram::bounds.at(i))) : "+Inf";
    text += fmt::format("tercet_{}_bucket{{le=\"{}\"}} {}\n", name, bound, count);
  }
  return text + fmt::format("tercet_{0}_sum {1}\ntercet_{0}_count {2}\n", name,
                            seconds(Micros{histogram.total_micros.load()}), count);
}

}  // namespace

void Histogram::observe(Micros duration) {
  ++counts.at(
      static_cast<std::size_t>(std::ranges::lower_bound(bounds, duration) - bounds.begin()));
  total_micros += duration.count();
}

std::string Metrics::text() const {
  return single("connections", "gauge", "Open WebSocket connections.", connections) +
         single("rooms", "gauge", "Rooms in memory.", rooms) +
         heading("claims_total", "counter", "Claims by people, by verdict.") +
         fmt::format("tercet_claims_total{{verdict=\"set\"}} {}\n", good_claims.load()) +
         by_code("claims_total", "verdict", refused_claims) +
         heading("refusals_total", "counter", "Refused messages and connections, by code.") +
         by_code("refusals_total", "code", refusals) +
         buckets("claim_seconds", "From deciding a claim to sending the result.", claim_time) +
         buckets("commit_seconds", "From handing over a batch to hearing that it is stored.",
                 commit_time) +
         single("commit_failures_total", "counter", "Commits that failed.", commit_failures);
}

}  // namespace tercet
