#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>

#include "server/game/rival.hpp"

namespace tercet {

/// What someone is called once they have deleted their identity.
inline constexpr std::string_view former_player = "Former player";

using Variants = std::bitset<variant_rows.size()>;
/// What a client can play if it does not say.
inline constexpr Variants first_variants{(2U << static_cast<unsigned>(Variant::ultra_chain)) - 1};

/// What someone has done over several rounds. A plain game is a round of one table.
struct Tally {
  int games = 0;
  int wins = 0;
  int score = 0;
  int sets = 0;
  double points = 0;
};

/// Someone who is in a room, or has been: a player, human or computer, or a spectator.
struct Member {
  PlayerId id{};
  std::optional<Level> bot;
  bool program = false;
  /// 0 without a seat. Those seated longer have lower numbers.
  std::uint32_t seat = 0;
  /// The host has shut them out.
  bool removed = false;
  /// The host has taken away their chat, and their say in their name.
  bool muted = false;
  /// Their name is for this room alone, and outlasts their leaving.
  bool named_here = false;
  int team = 0;
  bool ready = false;
  /// The round whose deal they could have watched.
  int watched = 0;
  Tally tally;
  /// Since the first of the current `rounds`, and whom they have sat with in them, in order of id.
  Tally standing;
  std::vector<PlayerId> company;

  // These are stored apart from the room, so that deleting a person takes them away at once.
  PersonId person = PersonId::nobody;
  std::string name;
  /// The name in the result on show, if it has changed since.
  std::optional<std::string> name_in_result;

  // These are not stored.
  std::string look;
  bool connected = false;
  RoundTrip trip;
  Variants variants = first_variants;
  std::map<Variant, Form> forms;
  /// The game of this round that they have a part in, and the one that they see.
  std::optional<std::size_t> table;
  std::size_t view = 0;

  [[nodiscard]] bool seated() const { return seat != 0; }
  [[nodiscard]] bool is_here() const { return seated() || connected; }
  [[nodiscard]] Form form_at(Variant variant) const {
    const auto form = forms.find(variant);
    return form == forms.end() ? Form{} : form->second;
  }
};

std::string bot_name(Level level);

}  // namespace tercet
