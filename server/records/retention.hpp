// Taking things out of the records: at a person's wish, at the operator's, or for their age.
#pragma once

#include <optional>

#include "server/accounts/people.hpp"

namespace tercet {

/// Removes a person, and their name from every list, replay and room.
void forget_person(Database& db, PersonId person, Time now);

/// Those of one game, or all of the person's scores, ratings and ladders. Tells whether there were
/// any.
bool remove_scores(Database& db, PersonId person, std::optional<GameId> game);
/// The reverse.
bool restore_scores(Database& db, PersonId person, std::optional<GameId> game);

/// Removes a little of what was last used before `cutoff`, and tells whether there may be more.
/// Places on the lists that are still shown stay, and so do the people who hold them.
bool expire_some(Database& db, Time cutoff, Time now);

}  // namespace tercet
