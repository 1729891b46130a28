// Quick match. Strangers meet in the store, so it is the same on one machine or on many.
#pragma once

#include "server/store/rooms.hpp"

namespace tercet {

/// A room for a quick match: one where somebody waits or has just been sent, or else a new one.
/// Someone who is `waiting_in` one already is moved only to where another waits, and only one of
/// two such people is.
std::string find_match(Database& db, Variant variant, const std::string& waiting_in, Time now,
                       Random& random);

/// How many people are waiting for a match at this variant.
std::size_t count_waiting(Database& db, Variant variant, Time now);

/// From the room's node. Nothing means that the match has begun.
void note_waiting(Database& db, const std::string& room, std::optional<std::size_t> waiting);

}  // namespace tercet
