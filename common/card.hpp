#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"

namespace tercet {

enum class Attribute : std::uint8_t { number, colour, shape, shading };
constexpr auto names_of(Attribute) { return name_list("number", "colour", "shape", "shading"); }

inline constexpr std::array attributes{Attribute::number, Attribute::colour, Attribute::shape,
                                       Attribute::shading};

/// One of the 81 cards: a four-digit number in base three, with a digit for each attribute.
class Card {
 public:
  static constexpr int count = 81;

  constexpr Card() = default;
  constexpr explicit Card(int index) : index_(static_cast<std::uint8_t>(index)) {}

  /// Reads four digits, such as "1020".
  static std::optional<Card> parse(std::string_view digits);

  [[nodiscard]] constexpr std::size_t index() const { return index_; }
  [[nodiscard]] std::string_view digits() const;

  /// The attribute's value, from 0 to 2.
  constexpr int operator[](Attribute attribute) const {
    constexpr std::array places{27, 9, 3, 1};
    return index_ / places[static_cast<std::size_t>(attribute)] % 3;
  }

  friend constexpr auto operator<=>(Card, Card) = default;

 private:
  std::uint8_t index_ = 0;
};

using Cards = std::vector<Card>;
/// The places on a table, each a card or a blank.
using Slots = std::vector<std::optional<Card>>;

/// The one card that makes a set with these two.
Card third(Card a, Card b);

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
