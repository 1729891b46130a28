// How a computer player thinks. It is given the matches on the table, and so never sees the deck.
#pragma once

#include <vector>

#include "server/game/game_data.hpp"

namespace tercet {

/// Each attribute that its cards share makes a match twice as quick to catch the eye.
double salience(const Cards& match);

/// Chooses a match, or "no set", and a time for it within the level's window.
Plan plan_at_level(Level level, const std::vector<Cards>& matches, const VariantRow& variant,
                   Random& random);

}  // namespace tercet
