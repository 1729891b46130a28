#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/card.hpp"
#include "common/ids.hpp"
#include "common/time.hpp"

namespace tercet {

enum class Code : std::uint8_t {
  unknown,
  not_a_set,
  set_exists,
  too_late,
  bad_message,
  bad_name,
  room_not_found,
  room_full,
  not_allowed,
  rate_limited,
  unavailable,
};

constexpr auto names_of(Code) {
  return name_list("unknown", "not_a_set", "set_exists", "too_late", "bad_message", "bad_name",
                   "room_not_found", "room_full", "not_allowed", "rate_limited", "unavailable");
}

/// Who won a close race, and by how much.
struct Margin {
  PlayerId winner{};
  Millis by{0};
};

/// Why a message had no effect, or cost its sender something.
struct Refusal {
  Code code = Code::unknown;
  /// For a person.
  std::string message;
  /// For a program.
  std::string reason;
  std::vector<Attribute> broken;
  std::optional<Margin> margin;
};

inline Refusal not_allowed(std::string reason, std::string message) {
  return {Code::not_allowed, std::move(message), std::move(reason)};
}

}  // namespace tercet
