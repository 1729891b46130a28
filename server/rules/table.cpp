#include "server/rules/table.hpp"

#include <algorithm>

namespace tercet {
namespace {

constexpr std::optional<Card> blank;

/// Puts a card in the lowest blank, adding a column if there is none.
void place(Slots& slots, Card card) {
  if (std::ranges::find(slots, blank) == slots.end()) slots.resize(slots.size() + Table::rows);
  *std::ranges::find(slots, blank) = card;
}

}  // namespace

bool Table::holds(Card card) const { return std::ranges::find(slots, card) != slots.end(); }

std::size_t Table::card_count() const {
  return slots.size() - static_cast<std::size_t>(std::ranges::count(slots, blank));
}

void Table::remove(std::span<const Card> cards, std::size_t size) {
  for (auto& slot : slots) {
    if (slot && contains(cards, *slot)) slot.reset();
  }
  const std::size_t columns = (std::max(card_count(), size) + rows - 1) / rows;
  if (columns * rows >= slots.size()) return;
  const Slots gone(slots.begin() + static_cast<std::ptrdiff_t>(columns * rows), slots.end());
  slots.resize(columns * rows);
  for (const Card card : cards_in(gone)) place(slots, card);
}

Cards Table::deal_up_to(std::size_t count) {
  Cards dealt;
  while (!deck.empty() && card_count() < std::min(count, max_cards)) {
    dealt.push_back(deck.front());
    deck.erase(deck.begin());
    place(slots, dealt.back());
  }
  return dealt;
}

}  // namespace tercet
