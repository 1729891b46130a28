#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>

#include "server/net/limits.hpp"

namespace tercet {

/// Keeps the limits on each address and on the whole server, for all threads. No claim passes here.
class Gate {
 public:
  enum class Use { http, socket };

  /// Holds a connection's place for as long as it lives.
  using Pass = std::shared_ptr<void>;

  explicit Gate(const NetLimits& limits) : limits_(limits) {}

  /// An empty address is a proxy's, which has no limit of its own.
  std::variant<Pass, Refusal> enter(const std::string& address, Use use);
  std::optional<Refusal> refuses_request(const std::string& address, Instant now);
  std::optional<Refusal> refuses_new_room(const std::string& address, Instant now);
  /// Forgets the addresses that have nothing open and owe nothing.
  void tidy(Instant now);

 private:
  struct Usage {
    int http = 0;
    int sockets = 0;
    Allowance requests;
    Allowance rooms;

    int& of(Use use) { return use == Use::http ? http : sockets; }
  };

  NetLimits limits_;
  std::mutex mutex_;
  Usage total_;
  std::unordered_map<std::string, Usage> addresses_;
};

}  // namespace tercet
