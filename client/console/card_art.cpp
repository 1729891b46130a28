#include "client/console/card_art.hpp"

#include <fmt/format.h>

#include "client/console/card_shapes.hpp"

namespace tercet::console {
namespace {

struct Frame {
  std::string_view top_left, top_right, bottom_left, bottom_right, edge, side;
};

/// By border, or for a card that has none by colour, where colour cannot be shown.
constexpr std::array<Frame, 4> unicode_frames{{
    {"╭", "╮", "╰", "╯", "─", "│"},
    {"┏", "┓", "┗", "┛", "╍", "╏"},
    {"╔", "╗", "╚", "╝", "═", "║"},
    {"▛", "▜", "▙", "▟", "━", "┃"},
}};
constexpr std::array<Frame, 4> ascii_frames{{
    {"+", "+", "+", "+", "-", "|"},
    {".", ".", ":", ":", ".", ":"},
    {"#", "#", "#", "#", "=", "H"},
    {"*", "*", "*", "*", "~", "!"},
}};

struct Design {
  std::array<Ink, 4> inks;
  /// By shape: a symbol's two ends.
  std::array<std::string_view, 4> ends;
  /// By shading.
  std::array<std::string_view, 4> unicode_middles;
  std::array<std::string_view, 4> ascii_middles;
};

/// By face.
constexpr std::array<Design, 2> designs{{
    {{Ink::red, Ink::green, Ink::purple, Ink::orange},
     {"()", "~~", "<>", "{}"},
     {"█", "≡", " ", "·"},
     {"@", "=", " ", "."}},
    {{Ink::red, Ink::yellow, Ink::blue, Ink::green},
     {"()", "[]", "/\\", "**"},
     {"█", "#", " ", "▄"},
     {"@", "+", " ", "_"}},
}};

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

std::size_t value_of(Card card, Attribute attribute) {
  return static_cast<std::size_t>(card[attribute]);
}

/// Each colour has its own place and its own letter.
std::vector<CardArt::Stroke> dots_of(Card card, const Look& look) {
  constexpr std::array inks{Ink::red, Ink::orange, Ink::yellow, Ink::green, Ink::blue, Ink::purple};
  constexpr std::string_view letters = "ROYGBP";
  std::vector<CardArt::Stroke> strokes;
  const int width = std::clamp((look.size.x - 2) / 2 - 1, 2, 8);
  const int height = std::max((look.size.y - 2) / 3 - 1, 1);
  const Point pitch{width + 1, (look.size.y - 2) / 3};
  for (int place = 0; place < std::ssize(inks); ++place) {
    const auto index = static_cast<std::size_t>(place);
    const Point at{(look.size.x - 2 * pitch.x + 2) / 2 + place % 2 * pitch.x,
                   1 + (look.size.y - 2 - 3 * pitch.y) / 2 + place / 2 * pitch.y};
    for (int row = 0; row < height && card.digit(index) != 0; ++row) {
      const std::string fill = repeated(look.unicode ? "█" : "@", width - 1);
      strokes.push_back({{at.x, at.y + row},
                         fmt::format("{}{}", row == 0 ? letters[index] : ' ', fill),
                         inks.at(index)});
    }
  }
  return strokes;
}

std::vector<CardArt::Stroke> symbols_of(Card card, const Look& look) {
  const Design& design = designs.at(static_cast<std::size_t>(look.face));
  const Ink ink = design.inks.at(value_of(card, Attribute::colour));
  const Point inner{look.size.x - 2, look.size.y - 2};
  std::vector<CardArt::Stroke> strokes;
  if (look.unicode && has_room_for_shapes(inner)) {
    for (int y = 1; std::string & line : draw_shapes(card, look.face, inner))
      strokes.push_back({{1, y++}, std::move(line), ink});
    return strokes;
  }
  const std::string_view ends = design.ends.at(value_of(card, Attribute::shape));
  const std::string_view middle = (look.unicode ? design.unicode_middles : design.ascii_middles)
                                      .at(value_of(card, Attribute::shading));
  const int number = card[Attribute::number] + 1;
  std::string symbol =
      fmt::format("{}{}{}", ends[0], repeated(middle, number == 4 ? 1 : 3), ends[1]);
  if (number == 4) symbol += ' ' + symbol;
  const Point centre{(look.size.x - (number == 4 ? 7 : 5)) / 2, (look.size.y - 1) / 2};
  for (const int row : {-1, 0, 1}) {
    if (row == 0 ? number % 2 == 1 : number > 1)
      strokes.push_back({{centre.x, centre.y + row}, symbol, ink});
  }
  return strokes;
}

}  // namespace

CardArt card_art(Card card, const Look& look) {
  const bool names_colour = !look.colour && !card.has_dots();
  const bool has_border = card.size() > Card::least_digits && !card.has_dots();
  const std::size_t style = has_border     ? value_of(card, Attribute::border)
                            : names_colour ? value_of(card, Attribute::colour)
                                           : 0;
  const Frame& frame = (look.unicode ? unicode_frames : ascii_frames).at(style);
  const std::string_view label =
      names_colour ? value_word(Attribute::colour, card[Attribute::colour], look.face) : "";
  const int edge = look.size.x - 2 - static_cast<int>(label.size());
  return {
      .top = fmt::format("{}{}{}", frame.top_left, repeated(frame.edge, look.size.x - 2),
                         frame.top_right),
      .side = std::string{frame.side},
      .bottom = fmt::format("{}{}{}{}{}", frame.bottom_left, repeated(frame.edge, (edge + 1) / 2),
                            label, repeated(frame.edge, edge / 2), frame.bottom_right),
      .strokes = card.has_dots() ? dots_of(card, look) : symbols_of(card, look)};
}

void draw_card(Terminal& terminal, Point at, Point size, Card card, Face face, char key,
               Mark mark) {
  const CardArt art = card_art(card, {face, terminal.has_unicode(), terminal.has_colour(), size});
  const Style frame{mark == Mark::none ? Ink::faint : Ink::accent, mark != Mark::none,
                    mark == Mark::picked};
  terminal.put(at, art.top, frame);
  if (key != '\0') {
    terminal.put({at.x + 1, at.y}, fmt::format(" {} ", key),
                 {mark == Mark::picked ? Ink::accent : Ink::normal, true, frame.reverse});
  }
  if (mark == Mark::hinted) terminal.put({at.x + 4, at.y}, "hint", {Ink::accent, true, true});
  for (int y = at.y + 1; y < at.y + size.y - 1; ++y) {
    terminal.put({at.x, y}, art.side, frame);
    terminal.put({at.x + size.x - 1, y}, art.side, frame);
  }
  for (const CardArt::Stroke& stroke : art.strokes)
    terminal.put({at.x + stroke.at.x, at.y + stroke.at.y}, stroke.text, {stroke.ink, true});
  terminal.put({at.x, at.y + size.y - 1}, art.bottom, frame);
}

}  // namespace tercet::console
