#pragma once

#include <string>
#include <vector>

#include "client/console/card_words.hpp"
#include "client/console/terminal.hpp"

namespace tercet::console {

/// Seven columns of these, and the scores, fit 80 by 24.
inline constexpr Point least_card_size{9, 5};

struct Look {
  Face face = Face::classic;
  bool unicode = true;
  bool colour = true;
  Point size = least_card_size;
};

/// A card as text. Where there is room its symbols are drawn. Otherwise the ends of each give its
/// shape, and its middle its shading. Without colour, the frame names the colour.
struct CardArt {
  struct Stroke {
    /// From the card's corner.
    Point at;
    std::string text;
    Ink ink = Ink::normal;
  };

  std::string top;
  std::string side;
  std::string bottom;
  std::vector<Stroke> strokes;
};

CardArt card_art(Card card, const Look& look);

enum class Mark { none, hinted, picked };

void draw_card(Terminal& terminal, Point at, Point size, Card card, Face face, char key,
               Mark mark = Mark::none);

}  // namespace tercet::console
