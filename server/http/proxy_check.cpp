#include "server/http/proxy_check.hpp"

#include <spdlog/spdlog.h>

namespace tercet {
namespace {

constexpr Millis lately = 1min;
constexpr std::size_t most_addresses = 1000;

}  // namespace

std::string_view advice_for(ProxyFault fault) {
  constexpr auto advice = name_list(
      "A proxy drops the Upgrade header, so no WebSocket gets through. Have it pass on Upgrade and "
      "Connection, over HTTP/1.1.",
      "The page's origin is not the Host that the server was asked for. If a proxy rewrites Host, "
      "have it pass that on, or set public-url. Another site's page needs allow-origin.",
      "Requests come through a proxy that is not trusted, so all players count as one address. "
      "Name it in trusted-proxy.");
  return advice.at(static_cast<std::size_t>(fault));
}

void ProxyCheck::note(ProxyFault fault, const HttpRequest& request) {
  if (fault == ProxyFault::no_upgrade) {
    if (lost_upgrades_.size() == most_addresses) lost_upgrades_.clear();
    lost_upgrades_[request.address] = request.arrived;
  }
  std::optional<Instant>& logged = logged_.at(static_cast<std::size_t>(fault));
  if (logged && request.arrived - *logged < lately) return;
  logged = request.arrived;
  spdlog::warn("from {}: {}", request.address, advice_for(fault));
}

bool ProxyCheck::lost_upgrade(const HttpRequest& request) const {
  const auto found = lost_upgrades_.find(request.address);
  return found != lost_upgrades_.end() && request.arrived - found->second < lately;
}

}  // namespace tercet
