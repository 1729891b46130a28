#include "server/rules/match.hpp"

#include <array>

namespace tercet {
namespace {

using Sum = MatchRule::Sum;

unsigned negated(unsigned bits) { return third_bits(bits, 0); }

/// The card that would complete a match, given the one that would have before `card` joined it.
unsigned still_lacking(Sum sum, unsigned lacking, Card card) {
  return sum == Sum::exclusive_or ? lacking ^ card.bits()
                                  : third_bits(negated(lacking), card.bits());
}

std::vector<Attribute> unlike(Card a, Card b) {
  std::vector<Attribute> found;
  for (std::size_t place = 0; place < a.size(); ++place) {
    if (a.digit(place) != b.digit(place)) found.push_back(a.attribute(place));
  }
  return found;
}

/// All but one card of a match decide the last, which is looked up and not searched for.
class Search {
 public:
  Search(Sum sum, std::span<const Card> cards,
         const std::function<bool(std::span<const Card>)>& visit)
      : sum_(sum), cards_(cards), visit_(visit) {
    for (std::uint8_t place = 0; const Card card : cards) place_of_.at(card.bits()) = place++;
  }

  bool sums(std::size_t size, std::size_t held = 0, std::size_t from = 0, unsigned lacking = 0) {
    for (std::size_t i = from; i + size - held <= cards_.size(); ++i) {
      picked_[held] = cards_[i];
      const unsigned rest = still_lacking(sum_, lacking, cards_[i]);
      if (!(held + 2 == size ? finish(size, i, rest) : sums(size, held + 1, i + 1, rest)))
        return false;
    }
    return true;
  }

  void pairs() {
    for (std::size_t a = 0; a < cards_.size(); ++a) {
      for (std::size_t b = a + 1; b < cards_.size(); ++b) {
        const unsigned fifth = third_bits(cards_[a].bits(), cards_[b].bits());
        for (std::size_t c = a + 1; c < cards_.size(); ++c) {
          picked_ = {cards_[a], cards_[b], cards_[c]};
          if (!finish(4, c, third_bits(cards_[c].bits(), fifth))) return;
        }
      }
    }
  }

 private:
  /// A card that is absent counts as being first, so that asking for a later place both finds the
  /// card and meets each match in one order only.
  bool finish(std::size_t size, std::size_t after, unsigned last) {
    const std::size_t place = place_of_[last];
    if (place <= after) return true;
    picked_[size - 1] = cards_[place];
    return visit_(std::span{picked_}.first(size));
  }

  Sum sum_;
  std::span<const Card> cards_;
  const std::function<bool(std::span<const Card>)>& visit_;
  /// The digits of the longest card are 0 or 1, so its top bit is never set.
  std::array<std::uint8_t, 1U << (2 * Card::most_digits - 1)> place_of_{};
  std::array<Card, matches::dots.most> picked_;
};

}  // namespace

std::vector<Attribute> broken_attributes(const MatchRule& rule, std::span<const Card> cards) {
  if (rule.sum == Sum::pairs) {
    const std::array pairings{unlike(third(cards[0], cards[1]), third(cards[2], cards[3])),
                              unlike(third(cards[0], cards[2]), third(cards[1], cards[3])),
                              unlike(third(cards[0], cards[3]), third(cards[1], cards[2]))};
    return std::ranges::min(pairings, {}, &std::vector<Attribute>::size);
  }
  unsigned lacking = 0;
  for (const Card card : cards.subspan(1)) lacking = still_lacking(rule.sum, lacking, card);
  return unlike(cards[0], Card{cards[0].size(), lacking});
}

void each_match(const MatchRule& rule, std::span<const Card> cards,
                const std::function<bool(std::span<const Card>)>& visit) {
  Search search{rule.sum, cards, visit};
  if (rule.sum == Sum::pairs) return search.pairs();
  for (std::size_t size = rule.least; size <= rule.most && search.sums(size);) ++size;
}

std::vector<Cards> matches_among(const MatchRule& rule, std::span<const Card> cards) {
  std::vector<Cards> found;
  each_match(rule, cards, [&](std::span<const Card> match) {
    found.emplace_back(match.begin(), match.end());
    return true;
  });
  return found;
}

int differences(std::span<const Card> cards) {
  unsigned differing = 0;
  for (const Card card : cards) differing |= card.bits() ^ cards[0].bits();
  return std::popcount((differing | differing >> 1U) & 0x555U);
}

}  // namespace tercet
