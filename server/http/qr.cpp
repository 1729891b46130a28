#include "server/http/qr.hpp"

#include <fmt/format.h>

#include <qrcodegen/qrcodegen.hpp>

#include <array>
#include <memory>

namespace tercet {
namespace {

/// A code within its quiet border.
class Grid {
 public:
  Grid(std::string_view text, int border)
      : code_(Symbol::encodeBinary({text.begin(), text.end()}, Symbol::Ecc::MEDIUM)),
        border_(border) {}

  [[nodiscard]] int size() const { return code_.getSize() + 2 * border_; }
  [[nodiscard]] bool dark(int x, int y) const { return code_.getModule(x - border_, y - border_); }

 private:
  using Symbol = qrcodegen::QrCode;

  Symbol code_;
  int border_;
};

}  // namespace

std::string qr_svg(std::string_view text) {
  const Grid grid{text, 4};
  std::string path;
  for (int y = 0; y < grid.size(); ++y) {
    for (int x = 0; x < grid.size(); ++x) {
      if (grid.dark(x, y)) path += fmt::format("M{} {}h1v1h-1z", x, y);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      grid.size(), path);
}

std::string qr_for_terminal(std::string_view text) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  const Grid grid{text, 2};
  std::string lines;
  for (int y = 0; y < grid.size(); y += 2) {
    lines += "  \x1b[30;107m";
    for (int x = 0; x < grid.size(); ++x) {
      lines += blocks.at((grid.dark(x, y) ? 1U : 0U) + (grid.dark(x, y + 1) ? 2U : 0U));
    }
    lines += "\x1b[0m\n";
  }
  return lines;
}

}  // namespace tercet
