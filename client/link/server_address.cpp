#include "client/link/server_address.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>

#include "common/text.hpp"

namespace tercet {
namespace {

[[noreturn]] void not_an_address(std::string_view text) {
  throw std::runtime_error(
      fmt::format("{} is not an address. Give an invitation link, or HOST:PORT.", quote(text)));
}

}  // namespace

ServerAddress ServerAddress::parse(std::string_view text) {
  ServerAddress address;
  std::string_view rest = trim(text);
  rest = rest.substr(0, rest.find_first_of("?#"));
  if (const auto mark = rest.find("://"); mark != std::string_view::npos) {
    const std::string scheme = ascii_lower(rest.substr(0, mark));
    address.secure = scheme == "https" || scheme == "wss";
    if (!address.secure && scheme != "http" && scheme != "ws") not_an_address(text);
    address.port = address.secure ? "443" : "80";
    rest.remove_prefix(mark + 3);
  }

  const auto parts = split(rest, '/');
  if (parts.empty() || rest.starts_with('/')) not_an_address(text);
  std::string_view host = parts.front();
  if (const auto colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']')) {
    address.port = host.substr(colon + 1);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || !parse_number<std::uint16_t>(address.port)) not_an_address(text);
  address.host = ascii_lower(host);

  const bool names_room =
      parts.size() > 2 && (parts[1] == "r" || parts[parts.size() - 2] == "rooms");
  if (names_room) address.room = checked_room_name(parts.back());
  return address;
}

std::string ServerAddress::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
  return port == (secure ? "443" : "80") ? name : name + ':' + port;
}

bool ServerAddress::is_local() const {
  return host == "localhost" || host == "::1" || host.starts_with("127.");
}

std::string checked_room_name(std::string_view text) {
  if (auto name = room_name(trim(text))) return *name;
  throw std::runtime_error(
      fmt::format("{} is not a room's name, which is 1 to 40 of a-z, 0-9 and -.", quote(text)));
}

}  // namespace tercet
