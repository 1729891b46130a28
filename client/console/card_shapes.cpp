#include "client/console/card_shapes.hpp"

#include <cmath>
#include <numbers>

namespace tercet::console {
namespace {

constexpr Point dots_in_a_cell{2, 4};

/// Whether a point is in a shape, with both axes from -1 to 1 and y downwards. `tall` is the
/// shape's height over its width.
using Shape = bool (*)(double x, double y, double tall);

bool in_star(double x, double y, double /*tall*/) {
  constexpr double fifth = 2 * std::numbers::pi / 5;
  const double from_a_point = std::abs(std::remainder(std::atan2(x, 0.1 - y), fifth));
  return std::hypot(x, y - 0.1) * (std::cos(from_a_point) + 2.4 * std::sin(from_a_point)) <= 1.2;
}

/// By face, and then by the card's digit.
constexpr std::array<std::array<Shape, 4>, 2> shapes{{
    {[](double x, double y, double tall) {
       return std::hypot(x, std::max(std::abs(y) * tall - (tall - 1), 0.0)) <= 1.05;
     },
     [](double x, double y, double) {
       return std::abs(x - 0.42 * std::sin(y * std::numbers::pi * 1.1)) <= 0.6;
     },
     [](double x, double y, double) { return std::abs(x) + std::abs(y) <= 1.05; },
     [](double x, double y, double) {
       return y > -0.45 ? std::abs(x) <= (1.05 - y) * 0.75
                        : std::hypot(std::abs(x) - 0.52, y + 0.5) <= 0.5;
     }},
    {[](double x, double y, double) { return std::hypot(x, y) <= 1.02; },
     [](double, double, double) { return true; },
     [](double x, double y, double) { return std::abs(x) <= (y + 1.1) / 2; }, in_star},
}};

/// One symbol, as dots.
class Symbol {
 public:
  Symbol(Card card, Face face, Point size)
      : shape_(shapes.at(static_cast<std::size_t>(face))
                   .at(static_cast<std::size_t>(card[Attribute::shape]))),
        shading_(card[Attribute::shading]),
        face_(face),
        size_(size) {}

  [[nodiscard]] bool has_dot(int x, int y) const {
    if (!holds(x, y)) return false;
    if (!holds(x - 1, y) || !holds(x + 1, y) || !holds(x, y - 1) || !holds(x, y + 1)) return true;
    const bool classic = face_ == Face::classic;
    const std::array filled{true, classic ? y % 3 == 1 : (x + y) % 3 == 0, false,
                            classic ? (x + y) % 2 == 0 && y % 2 == 0 : 2 * x < size_.x};
    return filled.at(static_cast<std::size_t>(shading_));
  }

 private:
  [[nodiscard]] bool holds(int x, int y) const {
    const auto centred = [](int at, int length) { return (2.0 * at + 1) / length - 1; };
    return x >= 0 && x < size_.x && y >= 0 && y < size_.y &&
           shape_(centred(x, size_.x), centred(y, size_.y), 1.0 * size_.y / size_.x);
  }

  Shape shape_;
  int shading_;
  Face face_;
  Point size_;
};

std::string braille(unsigned bits) {
  return {'\xE2', static_cast<char>(0xA0U | bits >> 6U), static_cast<char>(0x80U | (bits & 0x3FU))};
}

}  // namespace

bool has_room_for_shapes(Point cells) { return cells.x >= 13 && cells.y >= 4; }

std::vector<std::string> draw_shapes(Card card, Face face, Point cells) {
  const Point area{cells.x * dots_in_a_cell.x, cells.y * dots_in_a_cell.y};
  // Symbols stand in a row, but four stand two by two.
  const int count = card[Attribute::number] + 1;
  const Point grid = count == 4 ? Point{2, 2} : Point{count, 1};
  const int gap = std::max(area.x / 16, 2);
  const int width = ((area.x - 2 * gap) / 3 - 1) | 1;
  const bool upright = face == Face::classic && card[Attribute::shape] < 3;
  const Point size{width, std::min(upright ? 2 * width + 1 : width + 1,
                                   grid.y == 2 ? (area.y - 1) / 2 : area.y - 1)};
  const Point pitch{size.x + gap,
                    size.y + std::min(gap, area.y - 2 * size.y > 0 ? area.y - 2 * size.y : gap)};
  const Point corner{(area.x - size.x - (grid.x - 1) * pitch.x) / 2,
                     (area.y - size.y - (grid.y - 1) * pitch.y) / 2};
  const Symbol symbol{card, face, size};
  const auto has_dot = [&](int x, int y) {
    return x >= 0 && y >= 0 && x / pitch.x < grid.x && y / pitch.y < grid.y &&
           symbol.has_dot(x % pitch.x, y % pitch.y);
  };

  constexpr std::array<Point, 8> dot_of_bit{
      {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}}};
  std::vector<std::string> lines;
  for (int y = -corner.y; y < area.y - corner.y; y += dots_in_a_cell.y) {
    std::string& line = lines.emplace_back();
    for (int x = -corner.x; x < area.x - corner.x; x += dots_in_a_cell.x) {
      unsigned bits = 0;
      for (unsigned bit = 1; const Point dot : dot_of_bit) {
        bits |= has_dot(x + dot.x, y + dot.y) ? bit : 0;
        bit <<= 1U;
      }
      line += bits == 0 ? " " : braille(bits);
    }
  }
  return lines;
}

}  // namespace tercet::console
