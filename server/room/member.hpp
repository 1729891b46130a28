#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include "common/text.hpp"
#include "server/game/rival.hpp"
#include "server/room/past_round.hpp"

namespace tercet {

/// What someone is called once they have deleted their identity.
inline constexpr std::string_view former_player = "Former player";

using Variants = std::bitset<variant_rows.size()>;
inline constexpr Variants all_variants{~0ULL};

/// Someone who is in a room, or has been: a player, human or computer, or a spectator.
struct Member {
  PlayerId id{};
  /// 0 without a seat. Those seated longer have lower numbers.
  std::uint32_t seat = 0;
  std::optional<Level> bot;
  bool program = false;
  bool projector = false;
  /// The host has shut them out.
  bool removed = false;
  /// The host has taken away their chat, and their say in their name.
  bool muted = false;
  /// Their name is for this room alone, and outlasts their leaving.
  bool named_here = false;
  bool named_by_owner = false;
  /// They have offered a rematch.
  bool ready = false;
  /// When they were last here, they chose to watch.
  bool chose_to_watch = false;
  bool team_chosen_by_host = false;
  int team = 0;
  /// The round whose deal they could have watched, counted as `RoomInfo::rounds_begun` does.
  int watched = 0;
  /// The last series in which they and the room's owner were here together.
  int met_owner_in = 0;
  Tally tally;

  // These are stored apart from the room, so that deleting a person takes them away at once.
  PersonId person = PersonId::nobody;
  std::string name;
  /// The name in the result on show, if it has changed since.
  std::optional<std::string> name_in_result;
  bool on_roster = false;

  // These are not stored.
  bool connected = false;

  /// Their client sent a name that they have not just typed, so it may be a made-up one.
  bool name_is_kept = false;
  NameLook look{};
  RoundTrip trip;
  Variants variants = all_variants;
  Forms forms;

  [[nodiscard]] bool seated() const { return seat != 0; }
  [[nodiscard]] bool is_here() const { return seated() || connected; }
  [[nodiscard]] bool is_person() const { return person != PersonId::nobody; }
  [[nodiscard]] Form form_at(Variant variant) const {
    const auto form = forms.find(variant);
    return form == forms.end() ? Form{} : form->second;
  }
};

std::string bot_name(Level level);

}  // namespace tercet
