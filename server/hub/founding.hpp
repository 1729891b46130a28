// Making a room from the `create` of a `join`.
#pragma once

#include <optional>
#include <variant>

#include "common/commands.hpp"
#include "common/refusal.hpp"
#include "server/rules/random.hpp"
#include "server/store/batch.hpp"

namespace tercet {

/// What to ask the store before this join can be answered.
Enquiry enquiry_for(const command::Join& join, Random& random);

struct Charter {
  Settings settings;
  /// The day whose puzzle this is, if it is one.
  std::optional<Day> puzzle;
  /// The same, if this is also the founder's first try and by the puzzle's own rules.
  std::optional<Day> first_try;
};

/// The settings of the new room, with any deal that it asks for. `asked` is when the store was.
std::variant<Charter, Refusal> charter_for(const SettingsChange& create, const Finding& finding,
                                           Time asked);

}  // namespace tercet
