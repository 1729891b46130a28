#include "client/console/card_art.hpp"

#include <fmt/format.h>

namespace tercet::console {
namespace {

constexpr std::size_t inner_width = card_size.x - 2;

struct Frame {
  std::string_view top_left, top_right, bottom_left, bottom_right, edge, side;
};

/// By colour, where colour cannot be shown.
constexpr std::array<Frame, 3> unicode_frames{{
    {"╭", "╮", "╰", "╯", "─", "│"},
    {"┏", "┓", "┗", "┛", "╍", "╏"},
    {"╔", "╗", "╚", "╝", "═", "║"},
}};
constexpr std::array<Frame, 3> ascii_frames{{
    {"+", "+", "+", "+", "-", "|"},
    {".", ".", ":", ":", ".", ":"},
    {"#", "#", "#", "#", "=", "H"},
}};

struct Design {
  std::array<Ink, 3> inks;
  /// By shape: a symbol's two ends.
  std::array<std::string_view, 3> ends;
  /// By shading.
  std::array<std::string_view, 3> unicode_middles;
  std::array<std::string_view, 3> ascii_middles;
};

/// By face.
constexpr std::array<Design, 2> designs{{
    {{Ink::red, Ink::green, Ink::purple},
     {"()", "~~", "<>"},
     {"■■■", "≡≡≡", "   "},
     {"@@@", "===", "   "}},
    {{Ink::red, Ink::yellow, Ink::blue},
     {"()", "[]", "/\\"},
     {"■■■", "###", "   "},
     {"@@@", "+++", "   "}},
}};

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

}  // namespace

CardArt card_art(Card card, const Look& look) {
  const auto value = [&](Attribute attribute) { return static_cast<std::size_t>(card[attribute]); };
  const Design& design = designs.at(static_cast<std::size_t>(look.face));
  const Frame& frame =
      (look.unicode ? unicode_frames : ascii_frames).at(look.colour ? 0 : value(Attribute::colour));
  const std::string_view label =
      look.colour ? "" : value_word(Attribute::colour, card[Attribute::colour], look.face);
  const std::size_t before = (inner_width - label.size() + 1) / 2;

  CardArt art{.top = fmt::format("{}{}{}", frame.top_left, repeated(frame.edge, inner_width),
                                 frame.top_right),
              .side = std::string{frame.side},
              .bottom = fmt::format(
                  "{}{}{}{}{}", frame.bottom_left, repeated(frame.edge, before), label,
                  repeated(frame.edge, inner_width - before - label.size()), frame.bottom_right),
              .ink = design.inks.at(value(Attribute::colour))};

  const std::string_view ends = design.ends.at(value(Attribute::shape));
  const std::string symbol = fmt::format(
      "{}{}{}", ends[0],
      (look.unicode ? design.unicode_middles : design.ascii_middles).at(value(Attribute::shading)),
      ends[1]);
  const std::size_t number = value(Attribute::number) + 1;
  if (number != 2) art.symbols[1] = symbol;
  if (number != 1) art.symbols[0] = art.symbols[2] = symbol;
  return art;
}

void draw_card(Terminal& terminal, Point at, Card card, Face face, char key, Mark mark) {
  const CardArt art = card_art(card, {face, terminal.has_unicode(), terminal.has_colour()});
  const Style frame{mark == Mark::none ? Ink::faint : Ink::accent, mark != Mark::none,
                    mark == Mark::picked};
  terminal.put(at, art.top, frame);
  if (key != '\0') {
    terminal.put({at.x + 1, at.y}, fmt::format(" {} ", key),
                 {mark == Mark::picked ? Ink::accent : Ink::normal, true, frame.reverse});
  }
  if (mark == Mark::hinted) terminal.put({at.x + 4, at.y}, "hint", {Ink::accent, true, true});
  for (int y = at.y + 1; const std::string& symbol : art.symbols) {
    terminal.put({at.x, y}, art.side, frame);
    terminal.put({at.x + 2, y}, symbol, {art.ink, true});
    terminal.put({at.x + card_size.x - 1, y++}, art.side, frame);
  }
  terminal.put({at.x, at.y + card_size.y - 1}, art.bottom, frame);
}

}  // namespace tercet::console
