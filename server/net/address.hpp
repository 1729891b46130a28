#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

/// An IP address. One of version 4 is held in its IPv6 form, so that both compare alike.
struct Ip {
  std::array<std::uint8_t, 16> bytes{};

  static std::optional<Ip> parse(std::string_view text);

  [[nodiscard]] bool is_v4() const;
  [[nodiscard]] bool is_loopback() const;
  [[nodiscard]] bool is_any() const;
  [[nodiscard]] std::string text() const;
  /// What limits count it under: itself, or for IPv6 its /64, all of which one person may have.
  [[nodiscard]] std::string group() const;

  bool operator==(const Ip&) const = default;
};

struct Network {
  Ip base;
  unsigned bits = 128;

  /// Reads ADDRESS or ADDRESS/BITS.
  static std::optional<Network> parse(std::string_view text);
  [[nodiscard]] bool holds(const Ip& ip) const;
};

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
