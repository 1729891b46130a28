// Line by line, for screen readers and scripts.
#pragma once

#include "client/console/outing.hpp"
#include "client/link/loop.hpp"

namespace tercet::console {

/// Asks what to do. Tells whether anything was chosen.
bool choose_plainly(Outing& outing);

/// Plays until "quit" or the end of input. Throws if the session fails.
void play_plainly(Loop& loop, const Outing& outing);

}  // namespace tercet::console
