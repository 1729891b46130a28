// The full-screen client.
#pragma once

#include <string>
#include <vector>

#include "client/console/outing.hpp"
#include "client/link/loop.hpp"

namespace tercet::console {

/// Shows the menu, unless the outing has its room already, and then the room. Gives what to print
/// once the terminal has been given back. Throws if the session fails.
std::vector<std::string> play_on_screen(Loop& loop, Outing outing);

}  // namespace tercet::console
