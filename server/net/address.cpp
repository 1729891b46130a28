#include "server/net/address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <memory>
#include <tuple>

#include "common/text.hpp"

namespace tercet {
namespace {

constexpr std::size_t v4_offset = 12;
constexpr Ip v4_prefix{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}};

bool is_in(const Ip& ip, std::string_view network) {
  const auto parsed = Network::parse(network);
  return parsed && parsed->holds(ip);
}

/// Lower is better.
auto unlikeliness(const Interface& interface) {
  constexpr std::array virtual_names{"docker", "br-", "veth", "virbr", "vmnet",     "vbox",
                                     "tun",    "tap", "wg",   "zt",    "tailscale", "lxc"};
  const Ip& ip = interface.ip;
  const bool is_virtual = std::ranges::any_of(
      virtual_names, [&](const char* prefix) { return interface.name.starts_with(prefix); });
  return std::tuple{is_virtual, !ip.is_v4(), !is_in(ip, "192.168.0.0/16"), !is_in(ip, "10.0.0.0/8"),
                    !is_in(ip, "172.16.0.0/12")};
}

}  // namespace

std::optional<Ip> Ip::parse(std::string_view text) {
  const std::string terminated{text};
  Ip ip = v4_prefix;
  if (inet_pton(AF_INET, terminated.c_str(), &ip.bytes[v4_offset]) == 1) return ip;
  if (inet_pton(AF_INET6, terminated.c_str(), ip.bytes.data()) == 1) return ip;
  return std::nullopt;
}

bool Ip::is_v4() const { return Network{v4_prefix, v4_offset * 8}.holds(*this); }
bool Ip::is_loopback() const { return is_in(*this, "127.0.0.0/8") || is_in(*this, "::1"); }
bool Ip::is_any() const { return *this == Ip{} || *this == v4_prefix; }

std::string Ip::text() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_v4() ? inet_ntop(AF_INET, &bytes[v4_offset], text.data(), text.size())
                 : inet_ntop(AF_INET6, bytes.data(), text.data(), text.size());
}

std::string Ip::group() const {
  if (is_v4()) return text();
  Ip network = *this;
  std::fill(network.bytes.begin() + 8, network.bytes.end(), 0);
  return network.text() + "/64";
}

std::optional<Network> Network::parse(std::string_view text) {
  const auto slash = text.find('/');
  const auto base = Ip::parse(text.substr(0, slash));
  if (!base) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*base};
  const unsigned width = text.find(':') == std::string_view::npos ? 32 : 128;
  const auto bits = parse_number<unsigned>(text.substr(slash + 1));
  if (!bits || *bits > width) return std::nullopt;
  return Network{*base, 128 - width + *bits};
}

bool Network::holds(const Ip& ip) const {
  for (unsigned bit = 0; bit < bits; bit += 8) {
    const unsigned differ = base.bytes.at(bit / 8) ^ ip.bytes.at(bit / 8);
    if (differ >> (8 - std::min(bits - bit, 8U)) != 0) return false;
  }
  return true;
}

std::optional<Endpoint> Endpoint::parse(std::string_view text) {
  const auto colon = text.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  } else if (host.find(':') != std::string_view::npos) {
    return std::nullopt;
  }
  const auto ip = Ip::parse(host == "localhost" ? "127.0.0.1" : host);
  const auto port = parse_number<std::uint16_t>(text.substr(colon + 1));
  if (!ip || !port) return std::nullopt;
  return Endpoint{*ip, *port};
}

Endpoint Endpoint::reachable() const {
  return {ip.is_any() ? Ip::parse("127.0.0.1").value_or(ip) : ip, port};
}

std::string Endpoint::text() const {
  return ip.is_v4() ? fmt::format("{}:{}", ip.text(), port)
                    : fmt::format("[{}]:{}", ip.text(), port);
}

bool is_among(const Ip& ip, std::span<const Network> networks) {
  return std::ranges::any_of(networks, [&](const Network& network) { return network.holds(ip); });
}

Ip client_of(const Ip& peer, std::string_view forwarded_for, std::span<const Network> proxies) {
  Ip client = peer;
  for (auto hops = split(forwarded_for, ','); !hops.empty() && is_among(client, proxies);
       hops.pop_back()) {
    const auto hop = Ip::parse(trim(hops.back()));
    if (!hop) break;
    client = *hop;
  }
  return client;
}

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, freeifaddrs};
  std::vector<Interface> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || (each->ifa_flags & IFF_RUNNING) == 0) continue;
    const socklen_t size =
        each->ifa_addr->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, NI_MAXHOST> host{};
    getnameinfo(each->ifa_addr, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
    if (const auto ip = Ip::parse(host.data())) found.push_back({each->ifa_name, *ip});
  }
  return found;
}

std::optional<Ip> choose_lan_address(std::span<const Interface> interfaces) {
  const Interface* best = nullptr;
  for (const Interface& each : interfaces) {
    const bool link_local = is_in(each.ip, "169.254.0.0/16") || is_in(each.ip, "fe80::/10");
    if (each.ip.is_loopback() || link_local) continue;
    if (best == nullptr || unlikeliness(each) < unlikeliness(*best)) best = &each;
  }
  return best != nullptr ? std::optional{best->ip} : std::nullopt;
}

}  // namespace tercet
