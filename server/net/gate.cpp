#include "server/net/gate.hpp"

#include <fmt/format.h>

namespace tercet {
namespace {

/// A browser opens this many HTTP connections to load a page, beside its one WebSocket.
constexpr int http_per_socket = 6;

}  // namespace

std::variant<Gate::Pass, Refusal> Gate::enter(const std::string& address, Use use) {
  const std::scoped_lock lock{mutex_};
  const int scale = use == Use::http ? http_per_socket : 1;
  if (total_.of(use) / scale >= limits_.connections) {
    return Refusal{Code::unavailable, "The server has as many connections as it can hold."};
  }
  int& count = addresses_[address].of(use);
  if (!limits_.unlimited && !address.empty() && count / scale >= limits_.connections_per_address) {
    return Refusal{Code::rate_limited, fmt::format("Your address has its {} connections already.",
                                                   limits_.connections_per_address)};
  }
  ++count;
  ++total_.of(use);
  // An entry with anything open is never erased, so `count` stays where it is.
  return Pass{&count, [this, use](int* held) {
                const std::scoped_lock relock{mutex_};
                --*held;
                --total_.of(use);
              }};
}

std::optional<Refusal> Gate::refuses_request(const std::string& address, Instant now) {
  const std::scoped_lock lock{mutex_};
  const Rate rate{limits_.request_rate, 1s, limits_.request_burst};
  if (limits_.unlimited || addresses_[address].requests.spend(rate, now)) return std::nullopt;
  return Refusal{Code::rate_limited, "Too many requests from your address. Wait a moment."};
}

std::optional<Refusal> Gate::refuses_new_room(const std::string& address, Instant now) {
  const std::scoped_lock lock{mutex_};
  const Rate rate{limits_.rooms_per_minute, 1min, limits_.rooms_per_minute};
  if (limits_.unlimited || addresses_[address].rooms.spend(rate, now)) return std::nullopt;
  return Refusal{
      Code::rate_limited,
      fmt::format("Your address can make {} rooms a minute. Wait a moment.", rate.count)};
}

void Gate::tidy(Instant now) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(addresses_, [&](const auto& entry) {
    const Usage& usage = entry.second;
    return usage.http + usage.sockets == 0 && usage.requests.is_full(now) &&
           usage.rooms.is_full(now);
  });
}

}  // namespace tercet
