#include "tests/rigs/oracle.hpp"

#include <array>
#include <stdexcept>

#include "common/text.hpp"

namespace tercet::test {
namespace {

/// The digit that makes a set with these two.
int lacking(int a, int b) { return a == b ? a : 3 - a - b; }

bool in_every_digit(const Cards& cards, auto holds) {
  for (std::size_t place = 0; place < cards[0].size(); ++place) {
    std::array<int, 7> digits{};
    for (std::size_t i = 0; i < cards.size(); ++i) digits.at(i) = cards[i].digit(place);
    if (!holds(digits)) return false;
  }
  return true;
}

bool is_ultra(const Cards& cards) {
  const auto same_fifth = [&](int b, int c, int d) {
    return in_every_digit(cards,
                          [&](auto x) { return lacking(x[0], x[b]) == lacking(x[c], x[d]); });
  };
  return same_fifth(1, 2, 3) || same_fifth(2, 1, 3) || same_fifth(3, 1, 2);
}

bool is_ghost(const Cards& cards) {
  return in_every_digit(cards, [](auto x) {
    return lacking(lacking(x[0], x[1]), lacking(x[2], x[3])) == lacking(x[4], x[5]);
  });
}

/// All alike, all different or two pairs.
bool is_quad(const Cards& cards) {
  return in_every_digit(cards, [](auto x) {
    const auto count = [&](int i) { return std::count(x.begin(), x.begin() + 4, x[i]); };
    return count(0) == count(1) && count(0) == count(2) && count(0) == count(3);
  });
}

bool has_even_dots(const Cards& cards) {
  return in_every_digit(cards, [](auto x) { return std::ranges::count(x, 1) % 2 == 0; });
}

bool is_match(const Cards& cards, std::string_view variant) {
  if (variant == "dots") return cards.size() >= 3 && cards.size() <= 7 && has_even_dots(cards);
  if (variant == "ghost") return cards.size() == 6 && is_ghost(cards);
  if (variant.starts_with("quad")) return cards.size() == 4 && is_quad(cards);
  if (variant.starts_with("ultra")) return cards.size() == 4 && is_ultra(cards);
  return cards.size() == 3 && is_set(cards[0], cards[1], cards[2]);
}

}  // namespace

Card card(int index) {
  return cards_of(std::to_string(index / 27) + std::to_string(index / 9 % 3) +
                  std::to_string(index / 3 % 3) + std::to_string(index % 3))
      .at(0);
}

bool is_set(Card a, Card b, Card c) {
  if (a == b || a == c || b == c) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const int equal_pairs = static_cast<int>(a.digit(i) == b.digit(i)) +
                            static_cast<int>(a.digit(i) == c.digit(i)) +
                            static_cast<int>(b.digit(i) == c.digit(i));
    if (equal_pairs == 1) return false;
  }
  return true;
}

bool is_claimable(const State& state, const Cards& cards) {
  if (!is_match(cards, name_of(state.settings.variant))) return false;
  const auto from_table = std::ranges::count_if(
      cards, [&](Card each) { return std::ranges::count(state.table, each) == 1; });
  if (state.found &&
      std::ranges::any_of(*state.found, [&](const Cards& set) { return same_cards(set, cards); }))
    return false;
  if (!state.chain || state.chain->empty()) return from_table == std::ssize(cards);
  const auto from_chain =
      std::ranges::count_if(cards, [&](Card each) { return contains(*state.chain, each); });
  return from_table == 2 && from_chain == std::ssize(cards) - 2;
}

std::vector<Cards> claimable(const State& state, std::size_t most) {
  Cards pool = state.chain.value_or(Cards{});
  for (const Card each : cards_in(state.table)) pool.push_back(each);
  std::vector<Cards> found;
  Cards cards;
  const auto extend = [&](const auto& self, std::size_t from) -> void {
    for (std::size_t i = from; i < pool.size() && found.size() < most; ++i) {
      cards.push_back(pool[i]);
      if (cards.size() >= state.least_match_size.value_or(state.match_size) &&
          is_claimable(state, cards))
        found.push_back(cards);
      if (cards.size() < state.match_size) self(self, i + 1);
      cards.pop_back();
    }
  };
  extend(extend, 0);
  return found;
}

Cards cards_of(std::string_view digits) {
  Cards cards;
  for (const std::string_view word : split(digits, ' ')) {
    const auto parsed = Card::parse(word);
    if (!parsed) throw std::invalid_argument(std::string{word});
    cards.push_back(*parsed);
  }
  return cards;
}

}  // namespace tercet::test
