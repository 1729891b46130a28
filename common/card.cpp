#include "common/card.hpp"

namespace tercet {

std::optional<Card> Card::parse(std::string_view digits) {
  if (digits.size() < least_digits || digits.size() > most_digits) return std::nullopt;
  unsigned bits = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '3') return std::nullopt;
    bits = bits << 2U | static_cast<unsigned>(digit - '0');
  }
  return Card{digits.size(), bits};
}

std::optional<Card> Card::from_code(std::uint64_t code) {
  for (std::size_t digits = least_digits; digits <= most_digits; ++digits) {
    if (code >> 2 * digits == 1) return Card{digits, static_cast<unsigned>(code)};
  }
  return std::nullopt;
}

std::string Card::digits() const {
  std::string text(size(), '0');
  unsigned rest = code_;
  for (auto each = text.rbegin(); each != text.rend(); ++each, rest >>= 2U)
    *each = static_cast<char>('0' + (rest & 3U));
  return text;
}

Cards cards_in(const Slots& slots) {
  Cards cards;
  cards.reserve(slots.size());
  for (const auto& slot : slots) {
    if (slot) cards.push_back(*slot);
  }
  return cards;
}

}  // namespace tercet
