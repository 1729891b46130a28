#pragma once

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

using Ip = boost::asio::ip::address;
/// One of version 4 is held in its IPv6 form, so that both compare alike.
using Network = boost::asio::ip::network_v6;

std::optional<Ip> parse_ip(std::string_view text);
/// Reads ADDRESS or ADDRESS/BITS.
std::optional<Network> parse_network(std::string_view text);
/// A socket that takes both versions gives an address of version 4 in its IPv6 form.
Ip unmapped(const Ip& address);
/// What limits count it under: itself, or for IPv6 its /64, all of which one person may have.
std::string group_of(const Ip& address);

struct Endpoint {
  Ip ip;
  std::uint16_t port = 0;

  /// Reads HOST:PORT, where HOST is an address, in brackets if IPv6, or "localhost".
  static std::optional<Endpoint> parse(std::string_view text);
  /// The same, or loopback if this is every interface.
  [[nodiscard]] Endpoint reachable() const;
  [[nodiscard]] std::string text() const;
};

bool is_among(const Ip& ip, std::span<const Network> networks);

/// Who is really asking. X-Forwarded-For is read from the right, and only as far as trusted proxies
/// wrote it: the rest is the client's own word.
Ip client_of(const Ip& peer, std::string_view forwarded_for, std::span<const Network> proxies);

struct Interface {
  std::string name;
  Ip ip;
};

/// The addresses of this machine's interfaces that are up.
std::vector<Interface> interfaces();

/// The address by which a phone in the same room is likeliest to reach this machine.
std::optional<Ip> choose_lan_address(std::span<const Interface> interfaces);

}  // namespace tercet
