#include "common/card.hpp"

namespace tercet {
namespace {

constexpr auto all_digits = [] {
  std::array<std::array<char, attributes.size()>, Card::count> table{};
  for (int index = 0; index < Card::count; ++index) {
    const Card card{index};
    for (std::size_t i = 0; i < attributes.size(); ++i) {
      table[card.index()][i] = static_cast<char>('0' + card[attributes[i]]);
    }
  }
  return table;
}();

// In a set, each attribute's three values add up to a multiple of three.
const auto all_thirds = []() noexcept {
  std::array<std::array<Card, Card::count>, Card::count> table{};
  for (int pair = 0; pair < Card::count * Card::count; ++pair) {
    const Card a{pair / Card::count};
    const Card b{pair % Card::count};
    int index = 0;
    for (const Attribute attribute : attributes) {
      index = index * 3 + (6 - a[attribute] - b[attribute]) % 3;
    }
    table[a.index()][b.index()] = Card{index};
  }
  return table;
}();

}  // namespace

std::optional<Card> Card::parse(std::string_view digits) {
  if (digits.size() != attributes.size()) return std::nullopt;
  int index = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '2') return std::nullopt;
    index = index * 3 + (digit - '0');
  }
  return Card{index};
}

std::string_view Card::digits() const { return {all_digits[index_].data(), attributes.size()}; }

Card third(Card a, Card b) { return all_thirds[a.index()][b.index()]; }

Cards cards_in(const Slots& slots) {
  Cards cards;
  cards.reserve(slots.size());
  for (const auto& slot : slots) {
    if (slot) cards.push_back(*slot);
  }
  return cards;
}

}  // namespace tercet
