// The keys lie like the table: three rows of seven, with the digits above for the chain.
#pragma once

#include <optional>
#include <string_view>

#include "common/state.hpp"

namespace tercet::console {

inline constexpr std::string_view slot_keys = "qazwsxedcrfvtgbyhnujm";
inline constexpr std::string_view chain_keys = "1234";

/// What was typed, in lower case, with each Cyrillic or Greek letter as the Latin one on its key.
std::string by_position(std::string_view typed);

/// The same for one press, or 0 if it is on no key that is known.
inline char key_pressed(std::string_view typed) {
  const std::string key = by_position(typed);
  return key.size() == 1 ? key.front() : '\0';
}

inline bool is_card_key(char key) {
  return slot_keys.find(key) != std::string_view::npos ||
         chain_keys.find(key) != std::string_view::npos;
}

inline std::optional<Card> card_at(const State& state, char key) {
  if (const auto slot = slot_keys.find(key); slot < state.table.size()) return state.table[slot];
  if (const auto link = chain_keys.find(key); state.chain && link < state.chain->size()) {
    return (*state.chain)[link];
  }
  return std::nullopt;
}

inline std::optional<char> key_of(const State& state, Card card) {
  for (const std::string_view keys : {slot_keys, chain_keys}) {
    for (const char key : keys) {
      if (card_at(state, key) == card) return key;
    }
  }
  return std::nullopt;
}

}  // namespace tercet::console
