#pragma once

#include "server/room/room_state.hpp"
#include "server/room/turn.hpp"

namespace tercet {

/// Changes the table of a running game, and sees to all that follows from that: what lapses, what
/// the computer players plan, and the end. It lives for one turn.
class Dealer {
 public:
  Dealer(RoomState& room, Play& play, Turn& turn) : room_(room), play_(play), turn_(turn) {}

  void deal_first_table();
  void deal_more();
  /// Gives a match to its finder.
  void award(Seat& finder, const Cards& match);
  /// Has a computer player look at the table, from now.
  void brief(Seat& bot);
  void end_game();

 private:
  void add_cards();
  void table_changed();
  [[nodiscard]] Millis elapsed() const { return play_.clock.read(turn_.now); }

  RoomState& room_;
  Play& play_;
  Turn& turn_;
};

}  // namespace tercet
