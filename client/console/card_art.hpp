#pragma once

#include <array>
#include <string>

#include "client/console/terminal.hpp"
#include "client/console/words.hpp"

namespace tercet::console {

/// Seven columns of these, and the scores, fit 80 by 24.
inline constexpr Point card_size{9, 5};

struct Look {
  Face face = Face::classic;
  bool unicode = true;
  bool colour = true;
};

/// A card as text. The ends of each symbol give its shape, and its middle its shading. Without
/// colour, the frame is of the colour's own kind, and names it.
struct CardArt {
  std::string top;
  std::string side;
  std::array<std::string, 3> symbols;
  std::string bottom;
  Ink ink = Ink::normal;
};

CardArt card_art(Card card, const Look& look);

enum class Mark { none, hinted, picked };

void draw_card(Terminal& terminal, Point at, Card card, Face face, char key,
               Mark mark = Mark::none);

}  // namespace tercet::console
