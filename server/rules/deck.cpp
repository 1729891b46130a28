#include "server/rules/deck.hpp"

#include <fmt/format.h>

#include <set>

#include "server/rules/match.hpp"
#include "server/rules/variant.hpp"

namespace tercet {
namespace {

bool opens_a_puzzle(const Cards& deck, const VariantRow& row) {
  return deck.size() >= row.table_size &&
         matches_among(std::span{deck}.first(row.table_size), row.match_size).size() == row.to_find;
}

std::string deck_fault(const Cards& deck, Variant variant) {
  const VariantRow& row = row_of(variant);
  std::set<Card> distinct;
  for (const Card card : deck) {
    if (!distinct.insert(card).second) return fmt::format("has {} twice", card.digits());
  }
  if (row.to_find > 0) {
    if (opens_a_puzzle(deck, row)) return {};
    return fmt::format("must begin with {} cards that hold exactly {} sets", row.table_size,
                       row.to_find);
  }
  if (std::ranges::equal(distinct, whole_deck(variant))) return {};
  return fmt::format("must have all {}{} cards", row.deck_size(), row.solid_only ? " solid" : "");
}

}  // namespace

Cards whole_deck(Variant variant) {
  Cards deck;
  for (int index = 0; index < Card::count; ++index) {
    const Card card{index};
    if (!row_of(variant).solid_only || card[Attribute::shading] == 0) deck.push_back(card);
  }
  return deck;
}

Cards shuffled_deck(Variant variant, Random& random) {
  const VariantRow& row = row_of(variant);
  Cards deck = whole_deck(variant);
  do {
    std::shuffle(deck.begin(), deck.end(), random);
  } while (row.to_find > 0 && !opens_a_puzzle(deck, row));
  return deck;
}

std::optional<Refusal> misfit(const GameSettings& settings) {
  const VariantRow& row = row_of(settings.variant);
  const auto refuse = [&](std::string_view setting, std::string_view why) {
    return Refusal{Code::bad_message, fmt::format("\"{}\" does not fit the variant {}: {}.",
                                                  setting, name_of(settings.variant), why)};
  };
  if (static_cast<std::size_t>(settings.first_to) > row.most_matches()) {
    return refuse("first_to", fmt::format("it has at most {} matches", row.most_matches()));
  }
  if (row.to_find > 0 && settings.more_cards == MoreCards::automatic) {
    return refuse("more_cards", "it never deals more cards");
  }
  if (settings.practice > 0 && settings.variant != Variant::standard) {
    return refuse("practice", "practice tables are for the standard game");
  }
  if (settings.deck.empty()) return std::nullopt;
  const std::string fault = deck_fault(settings.deck, settings.variant);
  if (fault.empty()) return std::nullopt;
  return refuse("deck", "the deck " + fault);
}

}  // namespace tercet
