// A tournament's standings are long and go to everyone, while few of their lines change at a time.
#pragma once

#include "common/messages.hpp"

namespace tercet {

/// The least that tells `after` to someone who has `before`.
Standings abridged(const Standings& before, const Standings& after);

/// The whole standings, from the last ones and what has come since.
Standings completed(const Standings& before, Standings news);

}  // namespace tercet
