// How a computer player thinks. It is given the matches on the table, and so never sees the deck.
#pragma once

#include <vector>

#include "server/room/seat.hpp"
#include "server/rules/random.hpp"
#include "server/rules/variant.hpp"

namespace tercet {

/// Chooses a match, or "no set", and a time for it within the level's window from `now`.
Plan make_plan(Level level, const std::vector<Cards>& matches, const VariantRow& variant,
               Millis now, Random& random);

}  // namespace tercet
