#pragma once

#include <cstddef>
#include <span>

#include "common/card.hpp"

namespace tercet {

/// Where the cards lie: in columns of three, and in the deck.
struct Table {
  static constexpr std::size_t rows = 3;
  static constexpr std::size_t max_cards = 21;

  Slots slots;
  /// The next card to be dealt is first.
  Cards deck;

  [[nodiscard]] bool holds(Card card) const;
  [[nodiscard]] std::size_t card_count() const;
  [[nodiscard]] bool can_grow() const { return !deck.empty() && card_count() < max_cards; }

  /// Takes off those of the cards that are here. Columns beyond `size` slots go if the cards that
  /// are left fit without them, and no card moves but theirs.
  void remove(std::span<const Card> cards, std::size_t size);

  /// Deals until `count` cards are out, or the deck is empty: into the lowest blanks, then into new
  /// columns. Returns the cards dealt.
  Cards deal_up_to(std::size_t count);
};

}  // namespace tercet
