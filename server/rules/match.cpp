#include "server/rules/match.hpp"

#include <array>

namespace tercet {
namespace {

std::vector<Attribute> unlike(Card a, Card b) {
  std::vector<Attribute> found;
  for (const Attribute attribute : attributes) {
    if (a[attribute] != b[attribute]) found.push_back(attribute);
  }
  return found;
}

}  // namespace

std::vector<Attribute> broken_attributes(std::span<const Card> cards) {
  if (cards.size() == 3) return unlike(third(cards[0], cards[1]), cards[2]);
  const std::array pairings{unlike(third(cards[0], cards[1]), third(cards[2], cards[3])),
                            unlike(third(cards[0], cards[2]), third(cards[1], cards[3])),
                            unlike(third(cards[0], cards[3]), third(cards[1], cards[2]))};
  return std::ranges::min(pairings, {}, &std::vector<Attribute>::size);
}

std::vector<Cards> matches_among(std::span<const Card> cards, std::size_t size) {
  // All but one card of a match decide the last. A card that is absent counts as being first, so
  // that asking for a later place both finds the card and meets each match in one order only.
  std::array<std::size_t, Card::count> place{};
  for (std::size_t i = 0; i < cards.size(); ++i) place[cards[i].index()] = i;

  std::vector<Cards> matches;
  for (std::size_t a = 0; a < cards.size(); ++a) {
    for (std::size_t b = a + 1; b < cards.size(); ++b) {
      const Card completes = third(cards[a], cards[b]);
      if (size == 3) {
        if (place[completes.index()] > b) matches.push_back({cards[a], cards[b], completes});
        continue;
      }
      for (std::size_t c = a + 1; c < cards.size(); ++c) {
        const Card partner = third(cards[c], completes);
        if (place[partner.index()] > c) matches.push_back({cards[a], cards[b], cards[c], partner});
      }
    }
  }
  return matches;
}

int differences(std::span<const Card> cards) {
  return static_cast<int>(std::ranges::count_if(attributes, [&](Attribute attribute) {
    return std::ranges::any_of(cards,
                               [&](Card card) { return card[attribute] != cards[0][attribute]; });
  }));
}

}  // namespace tercet
