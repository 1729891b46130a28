// A card's symbols, drawn in Braille: each character is two dots across and four down.
#pragma once

#include <string>
#include <vector>

#include "client/console/card_words.hpp"
#include "client/console/terminal.hpp"

namespace tercet::console {

/// Whether symbols drawn in this many characters would read at a glance.
bool has_room_for_shapes(Point cells);

/// A line of text for each row of characters.
std::vector<std::string> draw_shapes(Card card, Face face, Point cells);

}  // namespace tercet::console
