// What makes cards a match: three that are a set, or four that make two pairs which the same fifth
// card would each complete to a set.
#pragma once

#include <span>
#include <vector>

#include "common/card.hpp"

namespace tercet {

/// The attributes that keep three or four different cards from being a match: none, if they are
/// one. For four cards, these are the faults of the best way to pair them.
std::vector<Attribute> broken_attributes(std::span<const Card> cards);

/// Every match of this size among the cards, once each.
std::vector<Cards> matches_among(std::span<const Card> cards, std::size_t size);

/// In how many attributes the cards are not all alike: a set's kind.
int differences(std::span<const Card> cards);

}  // namespace tercet
