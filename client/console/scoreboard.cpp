#include "client/console/scoreboard.hpp"

#include <fmt/format.h>

#include "client/console/typed.hpp"

namespace tercet::console {
namespace {

constexpr int score_width = 5;
/// With less than this, as when 21 cards are out, the notes go beneath the names.
constexpr int width_for_notes = 26;

std::vector<Player> leaders_and_me(const Session& session, std::size_t count) {
  std::vector<Player> players = session.state().players;
  std::ranges::stable_sort(players, std::greater{}, &Player::score);
  if (players.size() <= count) return players;
  const auto mine = std::ranges::find(players, session.me(), &Player::id);
  if (mine != players.end() && mine - players.begin() >= static_cast<std::ptrdiff_t>(count)) {
    players[count - 1] = *mine;
  }
  players.resize(count);
  return players;
}

std::string audience(const Session& session, std::size_t shown) {
  const std::size_t watching = session.presence().watching;
  const std::size_t others = session.state().players.size() - shown;
  return (others > 0 ? fmt::format("{} more  ", others) : "") +
         (watching > 0 ? fmt::format("{} watching", watching) : "");
}

}  // namespace

void draw_scoreboard(Terminal& terminal, const Session& session, Point corner, Point end) {
  const bool narrow = end.x - corner.x < width_for_notes;
  const int rows = (end.y - corner.y - 1) / (narrow ? 2 : 1);
  const std::vector<Player> players = leaders_and_me(session, static_cast<std::size_t>(rows));
  const int x = corner.x + score_width;
  int y = corner.y;
  for (const Player& player : players) {
    const Style style{player.connected ? Ink::normal : Ink::faint, player.id == session.me()};
    const std::string score = player.score ? std::to_string(*player.score) : "?";
    const std::string note = player_note(session, player);
    const int note_width = narrow ? 0 : static_cast<int>(note.size()) + 1;
    terminal.put({corner.x, y}, fmt::format("{:>4}", score), style);
    terminal.put({x, y}, player.name, style, end.x - x - note_width);
    if (narrow) ++y;
    terminal.put({narrow ? x : end.x - note_width + 1, y++}, note,
                 note.ends_with("ms") ? Style{Ink::faint} : Style{Ink::accent, true});
  }
  terminal.put({x, y}, audience(session, players.size()), {Ink::faint});
}

}  // namespace tercet::console
