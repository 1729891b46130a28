#pragma once

#include "client/link/server_address.hpp"
#include "client/load/tally.hpp"

namespace tercet::load {

struct Workload {
  ServerAddress server;
  std::size_t rooms = 10;
  std::size_t players = 4;
  std::size_t spectators = 0;
  /// Claims a second, over all rooms. With 0, each room claims as fast as it is answered.
  double rate = 100;
  /// A crowd that arrives at once answers its first pings late, and claims are held for it.
  double rest = 3;
  double seconds = 10;
  /// Players a second who leave and are replaced.
  double churn = 0;
};

/// Seats everyone, plays for the duration, and waits a little for the last answers.
Tally run(const Workload& workload);

}  // namespace tercet::load
