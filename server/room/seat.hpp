#pragma once

#include <optional>
#include <string>

#include "common/card.hpp"
#include "common/ids.hpp"
#include "common/settings.hpp"

namespace tercet {

/// Someone in a room: a player, human or computer, or a spectator.
struct Member {
  PlayerId id{};
  PersonId person = PersonId::nobody;
  std::string name;
  std::optional<Level> bot;
  /// A client that has said that it is not a person.
  bool program = false;
  bool connected = true;
  /// The round trip, as the server measures it.
  Millis lag{0};
};

/// What a computer player means to do about this table. No cards means "no set".
struct Plan {
  Millis at{0};
  Cards cards;
};

struct Selection {
  Cards cards;
  Millis until{0};
};

/// A player's part in the current game. Its times are on the game's clock.
struct Standing {
  int score = 0;
  int sets = 0;
  int wrong = 0;
  /// They were here for the first table, and have not been excused since.
  bool began = false;
  /// They count as finishing last.
  bool forfeited = false;
  std::optional<Millis> dropped_at;
  /// The state that showed their selection or call running out.
  Seq ran_out{};
  std::optional<Selection> selection;

  // These last until the table changes.
  bool voted = false;
  bool sitting_out = false;
  std::optional<Millis> call_ban_until;
  std::size_t hinted = 0;
  std::optional<Plan> plan;
};

struct Seat : Member {
  Standing standing;
};

}  // namespace tercet
