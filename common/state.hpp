// All that can be seen of a room, which is the same for everyone in it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/card.hpp"
#include "common/ids.hpp"
#include "common/settings.hpp"

namespace tercet {

enum class Phase : std::uint8_t { unknown, waiting, countdown, playing, paused, over };
constexpr auto names_of(Phase) {
  return name_list("unknown", "waiting", "countdown", "playing", "paused", "over");
}

/// Why a game does not count. Stored by number.
enum class Unranked : std::uint8_t { fixed_deck, practice, hint, pause };
constexpr auto names_of(Unranked) { return name_list("fixed_deck", "practice", "hint", "pause"); }

enum class EventKind : std::uint8_t {
  unknown,
  joined,
  left,
  removed,
  dropped,
  returned,
  renamed,
  configured,
  countdown,
  started,
  paused,
  resumed,
  abandoned,
  game_over,
  set_taken,
  wrong_set,
  wrong_no_set,
  voted,
  called,
  selection_expired,
  call_expired,
  deduction,
  cards_dealt,
  chain_broken,
};

constexpr auto names_of(EventKind) {
  return name_list("unknown", "joined", "left", "removed", "dropped", "returned", "renamed",
                   "configured", "countdown", "started", "paused", "resumed", "abandoned",
                   "game_over", "set_taken", "wrong_set", "wrong_no_set", "voted", "called",
                   "selection_expired", "call_expired", "deduction", "cards_dealt", "chain_broken");
}

struct Event {
  EventKind kind = EventKind::unknown;
  std::optional<PlayerId> player;
  Cards cards;
  /// The change of score.
  std::optional<int> points;
  std::string name;
};

struct Player {
  PlayerId id{};
  std::string name;
  /// Both missing while the host hides them.
  std::optional<int> score;
  std::optional<int> sets;
  bool connected = false;
  std::optional<Level> bot;
  bool voted = false;
  bool sitting_out = false;
  std::optional<Millis> call_ban;
};

/// The time played, and the time left on each clock that runs.
struct Clocks {
  Millis elapsed{0};
  std::optional<Millis> countdown;
  std::optional<Millis> deduction;
  std::optional<Millis> call;
  std::optional<Millis> more_cards;
  std::optional<Millis> limit;
};

struct State {
  Seq seq{};
  std::string room;
  Settings settings;
  Phase phase = Phase::waiting;
  Slots table;
  std::size_t cards_left = 0;
  std::size_t match_size = 3;
  std::optional<Cards> chain;
  std::optional<std::vector<Cards>> found;
  std::vector<Player> players;
  PlayerId host{};
  std::string host_name;
  bool standing_in = false;
  bool anyone_may_start = false;
  bool can_no_set = false;
  bool can_hint = false;
  std::optional<PlayerId> caller;
  Clocks clocks;
  std::optional<GameId> game;
  std::optional<Unranked> unranked;
  std::vector<PlayerId> winners;
  std::vector<Event> events;

  [[nodiscard]] const Player* find(PlayerId id) const {
    const auto player = std::ranges::find(players, id, &Player::id);
    return player == players.end() ? nullptr : &*player;
  }
};

}  // namespace tercet
