#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"

namespace tercet {

/// What a card's digit stands for. A card of six digits has a dot of each colour, or none.
enum class Attribute : std::uint8_t {
  number,
  colour,
  shape,
  shading,
  border,
  red,
  orange,
  yellow,
  green,
  blue,
  purple,
};
constexpr auto names_of(Attribute) {
  return name_list("number", "colour", "shape", "shading", "border", "red", "orange", "yellow",
                   "green", "blue", "purple");
}

/// A card of any deck: four to six digits, each from 0 to 3.
class Card {
 public:
  static constexpr std::size_t least_digits = 4;
  static constexpr std::size_t most_digits = 6;

  constexpr Card() = default;
  /// `bits` has two bits for each digit.
  constexpr Card(std::size_t digits, unsigned bits)
      : code_(static_cast<std::uint16_t>(1U << 2 * digits | bits)) {}

  /// Reads its digits, such as "1020".
  static std::optional<Card> parse(std::string_view digits);
  static std::optional<Card> from_code(std::uint64_t code);

  /// A 1, and then the bits. This is what is stored.
  [[nodiscard]] constexpr std::uint16_t code() const { return code_; }
  [[nodiscard]] constexpr unsigned bits() const { return code_ ^ std::bit_floor<unsigned>(code_); }
  [[nodiscard]] constexpr std::size_t size() const {
    return static_cast<std::size_t>(std::bit_width(code_)) / 2;
  }
  [[nodiscard]] constexpr bool has_dots() const { return size() == most_digits; }
  [[nodiscard]] std::string digits() const;

  [[nodiscard]] constexpr int digit(std::size_t place) const {
    return code_ >> 2 * (size() - 1 - place) & 3;
  }
  [[nodiscard]] constexpr Attribute attribute(std::size_t place) const {
    return static_cast<Attribute>(first_attribute() + place);
  }
  constexpr int operator[](Attribute of) const {
    return digit(static_cast<std::size_t>(of) - first_attribute());
  }

  friend constexpr auto operator<=>(Card, Card) = default;

 private:
  [[nodiscard]] constexpr std::size_t first_attribute() const {
    return has_dots() ? static_cast<std::size_t>(Attribute::red) : 0;
  }

  std::uint16_t code_ = 1U << 2 * least_digits;
};

using Cards = std::vector<Card>;
/// The places on a table, each a card or a blank.
using Slots = std::vector<std::optional<Card>>;

/// For each pair of digits from 0 to 2, the one that makes them add up to a multiple of three.
constexpr unsigned third_bits(unsigned a, unsigned b) {
  constexpr unsigned low = 0x555;
  const unsigned a_ones = a & low;
  const unsigned a_twos = a >> 1U & low;
  const unsigned b_ones = b & low;
  const unsigned b_twos = b >> 1U & low;
  const unsigned differ = (a_ones | b_twos) ^ (a_twos | b_ones);
  return (differ ^ (a_twos | b_twos)) << 1U | (differ ^ (a_ones | b_ones));
}

/// The one card that makes a set with these two.
constexpr Card third(Card a, Card b) { return {a.size(), third_bits(a.bits(), b.bits())}; }

/// The cards in these slots, without the blanks.
Cards cards_in(const Slots& slots);

inline bool contains(std::span<const Card> cards, Card card) {
  return std::ranges::find(cards, card) != cards.end();
}

inline bool overlap(std::span<const Card> a, std::span<const Card> b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

inline bool same_cards(std::span<const Card> a, std::span<const Card> b) {
  return std::ranges::is_permutation(a, b);
}

}  // namespace tercet
