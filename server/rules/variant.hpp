// A variant is a row over three independent choices: the cards, what a match is, and what the table
// does. Nothing outside this folder asks which variant it is.
#pragma once

#include <array>
#include <cstddef>

#include "common/refusal.hpp"
#include "common/settings.hpp"

namespace tercet {

struct Pack {
  std::string_view name;
  std::size_t digits = 4;
  /// Of each digit.
  unsigned values = 3;
  bool solid_only = false;

  [[nodiscard]] constexpr Pack solid() const { return {name, digits, values, true}; }

  [[nodiscard]] constexpr std::size_t size() const {
    std::size_t count = 1;
    for (std::size_t place = solid_only ? 1 : 0; place < digits; ++place) count *= values;
    // There is no card without a dot.
    return digits == Card::most_digits ? count - 1 : count;
  }
};

namespace packs {
inline constexpr Pack standard{"standard", 4, 3};
inline constexpr Pack mega{"mega", 5, 3};
inline constexpr Pack quad{"quad", 4, 4};
inline constexpr Pack dots{"dots", 6, 2};
}  // namespace packs

struct MatchRule {
  /// How the cards' digits must add up to nothing. Under `pairs`, two cards are taken from two.
  enum class Sum { threes, pairs, exclusive_or };

  std::string_view name;
  Sum sum = Sum::threes;
  std::size_t least = 3;
  std::size_t most = 3;
  /// What a wrong claim is told.
  Reason broken;
};

namespace matches {
inline constexpr MatchRule set{"set", MatchRule::Sum::threes, 3, 3, "broken"};
inline constexpr MatchRule ultra{"ultra", MatchRule::Sum::pairs, 4, 4, "broken_pairs"};
inline constexpr MatchRule ghost{"ghost", MatchRule::Sum::threes, 6, 6, "broken_ghost"};
inline constexpr MatchRule quad{"quad", MatchRule::Sum::exclusive_or, 4, 4, "broken_quad"};
inline constexpr MatchRule dots{"dots", MatchRule::Sum::exclusive_or, 3, 7, "broken_dots"};
}  // namespace matches

/// After a match: its cards are replaced; they stay until all are found; or all cards change
/// places.
enum class AfterMatch : std::uint8_t { refill, hunt, shuffle };
constexpr auto names_of(AfterMatch) { return name_list("refill", "hunt", "shuffle"); }

struct TableRule {
  std::size_t size = 12;
  AfterMatch after = AfterMatch::refill;
  /// How many cards of a match must come from the match before.
  std::size_t from_chain = 0;
  /// If not 0, there is one table, and it holds exactly this many matches.
  std::size_t to_find = 0;
  /// Extra cards come in threes, a full table with no match breaks its chain, and a selection has
  /// 2 s. Otherwise they fill whole columns, its last column is dealt again, and each card has 1 s.
  bool in_threes = false;
};

struct VariantRow {
  Pack pack;
  MatchRule match;
  TableRule table;
  /// About the mean `ease` of a table, by which a computer player tells an easy one from a hard.
  double typical_ease = 8;

  [[nodiscard]] constexpr bool cards_stay() const { return table.after == AfterMatch::hunt; }

  /// The most matches that one game can be expected to have.
  [[nodiscard]] constexpr std::size_t most_matches() const {
    if (table.to_find > 0) return table.to_find;
    if (cards_stay()) return pack.size();
    return (pack.size() - table.from_chain) / (match.least - table.from_chain);
  }
};

/// In the order of `Variant`.
// clang-format off
inline constexpr auto variant_rows = std::to_array<VariantRow>({
    /* standard    */ {packs::standard,         matches::set,   {.in_threes = true}, 8},
    /* junior      */ {packs::standard.solid(), matches::set,   {.size = 9, .in_threes = true}, 12},
    /* ultra       */ {packs::standard,         matches::ultra, {.in_threes = true}, 28},
    /* chain       */ {packs::standard,         matches::set,   {.from_chain = 1, .in_threes = true}, 7},
    /* puzzle      */ {packs::standard,         matches::set,   {.after = AfterMatch::hunt, .to_find = 6}, 10},
    /* ultra9      */ {packs::standard,         matches::ultra, {.size = 9, .in_threes = true}, 7},
    /* ultra-chain */ {packs::standard,         matches::ultra, {.from_chain = 2, .in_threes = true}, 22},
    /* mega        */ {packs::mega,             matches::set,   {.size = 16}, 9},
    /* ghost       */ {packs::standard,         matches::ghost, {.size = 10}, 3},
    /* quad        */ {packs::quad,             matches::quad,  {.size = 15}, 6},
    /* quad-junior */ {packs::quad.solid(),     matches::quad,  {.size = 11}, 12},
    /* quad-chain  */ {packs::quad.solid(),     matches::quad,  {.size = 11, .from_chain = 2}, 12},
    /* hunt        */ {packs::standard,         matches::set,   {.after = AfterMatch::hunt}, 6},
    /* ultra-hunt  */ {packs::standard,         matches::ultra, {.size = 9, .after = AfterMatch::hunt}, 5},
    /* quad-hunt   */ {packs::quad.solid(),     matches::quad,  {.size = 11, .after = AfterMatch::hunt}, 8},
    /* shuffle     */ {packs::standard,         matches::set,   {.after = AfterMatch::shuffle}, 8},
    /* dots        */ {packs::dots,             matches::dots,  {.size = 7}, 4},
});
// clang-format on
static_assert(variant_rows.size() == names_of(Variant{}).size());

constexpr const VariantRow& row_of(Variant variant) {
  return variant_rows.at(static_cast<std::size_t>(variant));
}

}  // namespace tercet
