#pragma once

#include <optional>

#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "server/rules/random.hpp"

namespace tercet {

/// The variant's cards, in order.
Cards whole_deck(Variant variant);

/// A fair shuffle. For a puzzle, a fair choice among the tables that hold the right number of sets.
Cards shuffled_deck(Variant variant, Random& random);

/// Why these settings cannot make a game, if they cannot.
std::optional<Refusal> misfit(const GameSettings& settings);

}  // namespace tercet
