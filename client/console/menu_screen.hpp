#pragma once

#include <optional>
#include <string>

#include "client/console/outing.hpp"
#include "client/console/terminal.hpp"

namespace tercet::console {

/// The first screen, which fills in an outing.
class MenuScreen {
 public:
  explicit MenuScreen(Outing& outing) : outing_(outing) {}

  void draw(Terminal& terminal) const;
  /// Tells whether the menu is done with: the outing then has a room, unless the player quit.
  bool handle(const Input& input);

 private:
  bool take(std::size_t index);
  bool type_invitation(const Input& input);

  Outing& outing_;
  std::size_t index_ = 0;
  Level level_ = Level::beginner;
  /// While one is being asked for.
  std::optional<std::string> invitation_;
  std::string complaint_;
};

}  // namespace tercet::console
