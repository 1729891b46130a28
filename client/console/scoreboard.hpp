#pragma once

#include "client/console/session.hpp"
#include "client/console/terminal.hpp"

namespace tercet::console {

/// Draws the leaders and the player's own row, from `corner` up to but not including `end`.
void draw_scoreboard(Terminal& terminal, const Session& session, Point corner, Point end);

}  // namespace tercet::console
