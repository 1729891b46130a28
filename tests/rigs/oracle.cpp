#include "tests/rigs/oracle.hpp"

#include <stdexcept>

#include "common/text.hpp"

namespace tercet::test {
namespace {

/// The card that completes each pair, found by trying them all.
std::size_t completion(Card a, Card b) {
  static const auto table = [] {
    std::vector<std::size_t> found(std::size_t{Card::count} * Card::count);
    for (int i = 0; i < Card::count * Card::count * Card::count; ++i) {
      const int pair = i / Card::count;
      const Card last{i % Card::count};
      if (is_set(Card{pair / Card::count}, Card{pair % Card::count}, last)) {
        found[pair] = last.index();
      }
    }
    return found;
  }();
  return table[a.index() * Card::count + b.index()];
}

bool is_match(const Cards& cards) {
  const auto same_fifth = [&](int a, int b, int c, int d) {
    return completion(cards[a], cards[b]) == completion(cards[c], cards[d]);
  };
  if (cards.size() == 3) return completion(cards[0], cards[1]) == cards[2].index();
  return same_fifth(0, 1, 2, 3) || same_fifth(0, 2, 1, 3) || same_fifth(0, 3, 1, 2);
}

}  // namespace

bool is_set(Card a, Card b, Card c) {
  if (a == b || a == c || b == c) return false;
  for (std::size_t i = 0; i < 4; ++i) {
    const int equal_pairs = static_cast<int>(a.digits()[i] == b.digits()[i]) +
                            static_cast<int>(a.digits()[i] == c.digits()[i]) +
                            static_cast<int>(b.digits()[i] == c.digits()[i]);
    if (equal_pairs == 1) return false;
  }
  return true;
}

bool is_claimable(const State& state, const Cards& cards) {
  if (cards.size() != state.match_size || !is_match(cards)) return false;
  const auto from_table = std::ranges::count_if(
      cards, [&](Card card) { return std::ranges::count(state.table, card) == 1; });
  if (state.found &&
      std::ranges::any_of(*state.found, [&](const Cards& set) { return same_cards(set, cards); })) {
    return false;
  }
  if (!state.chain || state.chain->empty()) return from_table == std::ssize(cards);
  const auto from_chain =
      std::ranges::count_if(cards, [&](Card card) { return contains(*state.chain, card); });
  return from_table == 2 && from_chain == std::ssize(cards) - 2;
}

std::vector<Cards> claimable(const State& state, std::size_t most) {
  Cards pool = state.chain.value_or(Cards{});
  for (const Card card : cards_in(state.table)) pool.push_back(card);
  std::vector<Cards> found;
  Cards cards(state.match_size);
  const auto extend = [&](const auto& self, std::size_t held, std::size_t from) -> void {
    for (std::size_t i = from; i < pool.size() && found.size() < most; ++i) {
      cards[held] = pool[i];
      if (held + 1 < cards.size()) {
        self(self, held + 1, i + 1);
      } else if (is_claimable(state, cards)) {
        found.push_back(cards);
      }
    }
  };
  extend(extend, 0, 0);
  return found;
}

Cards cards_of(std::string_view digits) {
  Cards cards;
  for (const std::string_view word : split(digits, ' ')) {
    const auto card = Card::parse(word);
    if (!card) throw std::invalid_argument(std::string{word});
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace tercet::test
