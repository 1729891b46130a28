// The rules of matching, by brute force and straight from their wording. It shares no code with the
// product's, so that each checks the other.
#pragma once

#include <vector>

#include "common/state.hpp"

namespace tercet::test {

/// One of the 81, in their order.
Card card(int index);

bool is_set(Card a, Card b, Card c);

/// Whether these cards could be claimed from what the state shows.
bool is_claimable(const State& state, const Cards& cards);

/// All that could be, or the first `most` of them.
std::vector<Cards> claimable(const State& state, std::size_t most = 1000);

/// From digits, such as "0000 0001 0002".
Cards cards_of(std::string_view digits);

}  // namespace tercet::test
