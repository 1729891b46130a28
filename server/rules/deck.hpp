#pragma once

#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "server/rules/random.hpp"

namespace tercet {

/// The variant's cards, in order.
const Cards& whole_deck(Variant variant);

/// A fair shuffle. For a puzzle, a fair choice among the tables that hold the right number of sets.
Cards shuffled_deck(Variant variant, Random& random);

constexpr bool can_practise(Variant variant) { return variant == Variant::standard; }

/// Refuses a card that is not written as the variant's are.
Expected<> validate(const Cards& cards, Variant variant);

/// Refuses settings that cannot make a game.
Expected<> validate(const GameSettings& settings);

}  // namespace tercet
