#include "client/console/layout.hpp"

#include "client/console/card_art.hpp"
#include "client/console/keys.hpp"

namespace tercet::console {
namespace {

constexpr int table_top = 1;
constexpr int least_scores_width = 17;
constexpr int most_scores_width = 46;
/// The scores give up their spare room to let cards be this wide, and so be drawn.
constexpr int least_drawn_width = 15;
/// The title, the status, the keys, and this many lines of news at the least.
constexpr int other_rows = 3;
constexpr int news_rows = 3;

}  // namespace

Layout::Layout(Point screen, const State& state) {
  const int rows = state.chain ? 4 : 3;
  const int columns = std::max(static_cast<int>(state.table.size() + 2) / 3,
                               state.chain || state.table.empty() ? 4 : 3);
  card.y = std::max((screen.y - other_rows - news_rows) / rows, least_card_size.y);
  // A character is about twice as tall as it is wide.
  const int widest = (screen.x - least_scores_width) / columns;
  const int roomy = std::max((screen.x - screen.x / 5) / columns, least_drawn_width);
  card.x = std::clamp(std::min(widest, roomy), least_card_size.x, 3 * card.y);
  card.y = std::min(card.y, std::max(card.x / 2, least_card_size.y + 1));
  scores_left = columns * card.x + 1;
  scores_right = std::min(screen.x, scores_left + most_scores_width);
  status_row = table_top + rows * card.y;
}

Point Layout::place_of(char key) const {
  if (const auto link = chain_keys.find(key); link != std::string_view::npos)
    return {static_cast<int>(link) * card.x, table_top + 3 * card.y};
  const auto slot = static_cast<int>(slot_keys.find(key));
  return {slot / 3 * card.x, table_top + slot % 3 * card.y};
}

std::optional<char> Layout::key_under(Point point) const {
  for (const std::string_view keys : {slot_keys, chain_keys}) {
    for (const char key : keys) {
      const Point corner = place_of(key);
      const Point within{point.x - corner.x, point.y - corner.y};
      if (within.x >= 0 && within.x < card.x && within.y >= 0 && within.y < card.y) return key;
    }
  }
  return std::nullopt;
}

}  // namespace tercet::console
