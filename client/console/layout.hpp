// Where things go on the room's screen. From the top: the title, three rows of cards and any chain
// beside the scores, the status, a few lines of news, and the keys.
#pragma once

#include <optional>

#include "client/console/terminal.hpp"
#include "common/state.hpp"

namespace tercet::console {

inline constexpr Point least_screen_size{80, 24};

struct Layout {
  /// The cards are as large as the screen allows.
  Layout(Point screen, const State& state);

  [[nodiscard]] Point place_of(char key) const;
  /// The key of the card that is drawn here, if one could be.
  [[nodiscard]] std::optional<char> key_under(Point point) const;

  Point card;
  int scores_left = 0;
  int scores_right = 0;
  int status_row = 0;
};

}  // namespace tercet::console
