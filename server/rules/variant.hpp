#pragma once

#include <array>
#include <cstddef>

#include "common/settings.hpp"

namespace tercet {

/// What is hunted: a few independent choices.
struct VariantRow {
  /// The deck is the 27 solid cards, not all 81.
  bool solid_only = false;
  std::size_t table_size = 12;
  /// Three cards that make a set, or four that make two pairs with the same third card.
  std::size_t match_size = 3;
  /// How many cards of a match must come from the match before.
  std::size_t from_chain = 0;
  /// If not 0, the table holds exactly this many matches, its cards stay, and there is no deck.
  std::size_t to_find = 0;
  /// About the mean `ease` of a table, by which a computer player tells an easy one from a hard.
  double typical_ease = 8;

  [[nodiscard]] constexpr std::size_t deck_size() const { return solid_only ? 27 : Card::count; }

  /// The most matches that one game can have.
  [[nodiscard]] constexpr std::size_t most_matches() const {
    return to_find > 0 ? to_find : (deck_size() - from_chain) / (match_size - from_chain);
  }
};

/// In the order of `Variant`.
inline constexpr std::array variant_rows{
    /* standard    */ VariantRow{},
    /* junior      */ VariantRow{.solid_only = true, .table_size = 9, .typical_ease = 12},
    /* ultra       */ VariantRow{.match_size = 4, .typical_ease = 28},
    /* chain       */ VariantRow{.from_chain = 1, .typical_ease = 7},
    /* puzzle      */ VariantRow{.to_find = 6, .typical_ease = 10},
    /* ultra9      */ VariantRow{.table_size = 9, .match_size = 4, .typical_ease = 7},
    /* ultra-chain */ VariantRow{.match_size = 4, .from_chain = 2, .typical_ease = 22},
};
static_assert(variant_rows.size() == names_of(Variant{}).size());

constexpr const VariantRow& row_of(Variant variant) {
  return variant_rows.at(static_cast<std::size_t>(variant));
}

}  // namespace tercet
