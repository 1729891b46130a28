#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/console/words.hpp"
#include "client/link/server_address.hpp"
#include "common/commands.hpp"

namespace tercet::console {

/// What the player has come to do, from the flags or the menu.
struct Outing {
  ServerAddress server;
  command::Join join;
  /// Seated in a room that this makes.
  std::vector<Level> bots;
  /// The name was asked for, so it should also replace that of a seat which is returned to.
  bool insists_on_name = false;
  bool start_at_once = false;
  std::optional<Face> face;
  /// An identity from elsewhere, to take the place of this machine's.
  std::string key;

  /// Goes to a new room whose name cannot be guessed.
  void make_room(SettingsChange settings, bool start);
};

enum class Choice : std::size_t { solo, computer, tutorial, make_room, join_room };

struct MenuItem {
  std::string_view title;
  std::string_view detail;
  bool has_level = false;
};

/// In the order of `Choice`.
inline constexpr std::array<MenuItem, 5> menu{{
    {"Play solo", "against the clock", true},
    {"Play the computer", "first to see a set takes it", true},
    {"Tutorial", "no clock, and free hints"},
    {"Make a room", "and invite friends"},
    {"Join a room", "by its link or its name"},
}};

/// `invitation` is for joining. Throws an error that is fit to show if it is no link or name.
void choose(Outing& outing, Choice choice, Level level, std::string_view invitation = {});

/// Gives a room for several people a countdown, unless the settings say otherwise.
SettingsChange for_friends(SettingsChange settings);

}  // namespace tercet::console
