#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/link/loop.hpp"

namespace tercet::load {

using Duration = std::chrono::nanoseconds;

/// What a run has seen so far.
struct Tally {
  std::size_t connections = 0;
  std::size_t seated = 0;
  Duration time_to_seat{0};
  Duration measured_for{0};
  /// From each claim's scheduled time until the last member of its room had the state.
  std::vector<Duration> latencies;
  std::map<std::string, std::size_t> errors;

  std::size_t reconnects = 0;
  /// Connections that are lost now.
  std::size_t lost = 0;
  /// From the first welcome after a loss until all were back, at its longest.
  Duration time_to_reseat{0};
  std::optional<Moment> reseating_since;

  void note_lost() { ++lost; }
  void note_back(Moment now);

  [[nodiscard]] std::size_t error_count() const;
  [[nodiscard]] std::string report(bool as_json);
};

}  // namespace tercet::load
