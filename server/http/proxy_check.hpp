#pragma once

#include <array>
#include <optional>
#include <string>

#include "server/http/http.hpp"

namespace tercet {

enum class ProxyFault : std::uint8_t { no_upgrade, host_rewritten, untrusted_proxy };
constexpr auto names_of(ProxyFault) {
  return name_list("no_upgrade", "host_rewritten", "untrusted_proxy");
}

/// The cause and the cure, for the page and the log alike.
std::string_view advice_for(ProxyFault fault);

/// Notices a proxy that is wrongly set up. For the listener's thread alone.
class ProxyCheck {
 public:
  /// Logs each kind at most once a minute.
  void note(ProxyFault fault, const HttpRequest& request);
  /// Whether a WebSocket request from this address has lately lost its Upgrade.
  [[nodiscard]] bool lost_upgrade(const HttpRequest& request) const;

 private:
  std::array<std::optional<Instant>, names_of(ProxyFault{}).size()> logged_;
  /// The last few, by address.
  std::map<std::string, Instant> lost_upgrades_;
};

}  // namespace tercet
