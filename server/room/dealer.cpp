#include "server/room/dealer.hpp"

#include "server/room/bot.hpp"

namespace tercet {
namespace {

bool reached_target(const Seat& seat, const Play& play) {
  return play.settings.first_to > 0 && seat.standing.sets >= play.settings.first_to;
}

std::vector<PlayerId> winners_among(const std::vector<Seat>& seats, const Play& play) {
  const auto merit = [&](const Seat& seat) {
    return std::pair{reached_target(seat, play), seat.standing.score};
  };
  std::vector<PlayerId> winners;
  for (const Seat& seat : seats) {
    const auto beats = [&](const Seat& rival) { return merit(rival) > merit(seat); };
    if (std::ranges::none_of(seats, beats)) winners.push_back(seat.id);
  }
  return winners;
}

void forget_table(Standing& standing) {
  standing.voted = false;
  standing.sitting_out = false;
  standing.call_ban_until.reset();
  standing.hinted = 0;
  standing.plan.reset();
}

}  // namespace

void Dealer::deal_first_table() {
  play_.game.open();
  play_.next_deduction = play_.rulebook().deduction_period;
  for (Seat& seat : room_.roster.seats) seat.standing.began = true;
  turn_.events.push_back({EventKind::started});
  table_changed();
}

void Dealer::deal_more() {
  add_cards();
  table_changed();
}

void Dealer::award(Seat& finder, const Cards& match) {
  const int points = play_.rulebook().set_points;
  finder.standing.score += points;
  ++finder.standing.sets;
  play_.steps.back().taker = finder.id;
  play_.steps.back().taken = match;
  play_.call.reset();
  play_.game.take(match);
  turn_.events.push_back({EventKind::set_taken, finder.id, match, points});

  for (Seat& seat : room_.roster.seats) {
    auto& selection = seat.standing.selection;
    if (selection && (overlap(selection->cards, match) || !play_.game.offers(selection->cards))) {
      selection.reset();
    }
  }
  table_changed();
}

void Dealer::brief(Seat& bot) {
  if (!bot.bot) return;
  const Game& game = play_.game;
  bot.standing.plan = make_plan(*bot.bot, game.matches(), game.row(), elapsed(), turn_.random);
}

void Dealer::end_game() {
  play_.over = true;
  play_.clock.run(false, turn_.now);
  play_.call.reset();
  play_.winners = winners_among(room_.roster.seats, play_);
  for (Seat& seat : room_.roster.seats) forget_table(seat.standing);
  turn_.events.push_back({EventKind::game_over});
  turn_.records.push_back(record_of(play_, room_.roster, turn_.now));
  play_.steps = {};
  play_.departed = {};
}

void Dealer::add_cards() {
  turn_.events.push_back({.kind = EventKind::cards_dealt, .cards = play_.game.grow()});
}

void Dealer::table_changed() {
  Game& game = play_.game;
  const bool automatic = play_.rulebook().extra_cards == ExtraCards::by_themselves;
  while (automatic && game.table.can_grow() && !game.has_match()) add_cards();
  if (game.break_dead_chain()) {
    turn_.events.push_back({EventKind::chain_broken});
    for (Seat& seat : room_.roster.seats) seat.standing.selection.reset();
  }

  play_.table_in = next(room_.seq);
  play_.vote_ends.reset();
  play_.steps.push_back({elapsed(), game.table.slots, game.chain});
  for (Seat& seat : room_.roster.seats) {
    forget_table(seat.standing);
    brief(seat);
  }

  const auto has_won = [&](const Seat& seat) { return reached_target(seat, play_); };
  if (game.over() || std::ranges::any_of(room_.roster.seats, has_won)) end_game();
}

}  // namespace tercet
