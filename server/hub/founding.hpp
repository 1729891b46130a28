// Making a room from the `create` of a `join`.
#pragma once

#include "common/commands.hpp"
#include "server/hub/batch.hpp"

namespace tercet {

/// What to ask the store before this join can be answered.
JoinLookup lookup_for(const command::Join& join, Random& random);

/// The new room, with any deal that it asks for. `today` is the day on which the store was asked.
Expected<Charter> charter_for(const command::Join& join, const JoinLookupResult& found, Day today);

}  // namespace tercet
