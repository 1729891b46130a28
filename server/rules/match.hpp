// What makes cards a match.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "common/card.hpp"
#include "server/rules/variant.hpp"

namespace tercet {

/// The attributes that keep different cards from being a match: none, if they are one. Where pairs
/// are wanted, these are the faults of the best way to pair them.
std::vector<Attribute> broken_attributes(const MatchRule& rule, std::span<const Card> cards);

/// Calls `visit` with each match among the cards, once and the smallest first, until it says no.
void each_match(const MatchRule& rule, std::span<const Card> cards,
                const std::function<bool(std::span<const Card>)>& visit);

std::vector<Cards> matches_among(const MatchRule& rule, std::span<const Card> cards);

/// In how many attributes the cards are not all alike: a set's kind.
int differences(std::span<const Card> cards);

}  // namespace tercet
