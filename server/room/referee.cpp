#include "server/room/referee.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "server/room/view.hpp"
#include "server/rules/match.hpp"

namespace tercet {
namespace {

Reply too_late(std::string message) { return refused({Code::too_late, std::move(message)}); }
Reply table_has_changed() { return too_late("The table has changed since."); }
Reply clock_ran_out() { return too_late("Your time had run out."); }

bool keeps_picks(const Seat& seat, const Cards& cards) {
  const auto& selection = seat.standing.selection;
  return !selection ||
         std::ranges::all_of(selection->cards, [&](Card card) { return contains(cards, card); });
}

Reply cannot_unpick() { return refused("cannot_unpick", "Cards cannot be unpicked."); }

Reply wrong_count(std::size_t match_size) {
  return refused({Code::bad_message, fmt::format("A match here has {} \"cards\".", match_size)});
}

Refusal someone_called() { return not_allowed("called", "Someone else has called \"Set!\"."); }

std::string why_gone(const Game& game, const Cards& cards) {
  if (!game.offers(cards)) return "Those cards are not all on the table.";
  return game.row().to_find > 0 ? "That set has been found already."
                                : "Too many of those cards are in the previous match.";
}

std::string explain(const std::vector<Attribute>& broken, std::size_t match_size) {
  std::vector<std::string_view> names(broken.size());
  std::ranges::transform(broken, names.begin(), name_of<Attribute>);
  const std::string list = fmt::to_string(fmt::join(names, " and "));
  if (match_size == 3) return fmt::format("Not a set: two against one in {}.", list);
  return fmt::format("Not a match: at best, the pairs need fifth cards that differ in {}.", list);
}

}  // namespace

Answer Referee::judge(const Move& move, const command::Select& select) {
  const Cards& cards = select.cards;
  auto& selection = move.seat.standing.selection;
  if (cards.size() > play_.game.row().match_size) return wrong_count(play_.game.row().match_size);
  if (auto refusal = not_playing()) return refused(*refusal);
  if (move.before(move.seat.standing.ran_out)) return clock_ran_out();
  // In some variants a rival's cards stay in view, but the player's client has let go of them.
  const bool overtaken = move.before(play_.table_in) && arbiter_.margin(bid_of(move, cards));
  if (!play_.game.offers(cards) || overtaken) return too_late_for(move, cards);
  if (!keeps_picks(move.seat, cards)) return cannot_unpick();

  const auto selection_time = play_.rulebook().selection_time;
  if (!selection_time || cards.empty()) return accepted();
  const Millis until = selection ? selection->until : elapsed() + *selection_time;
  selection = Selection{cards, until};
  return Reply{.selection = until - elapsed()};
}

Answer Referee::judge(const Move& move, const command::Claim& claim) {
  const Cards& cards = claim.cards;
  Seat& seat = move.seat;
  if (cards.size() != play_.game.row().match_size) return wrong_count(play_.game.row().match_size);
  const Verdict verdict = play_.game.judge(cards);
  // Whoever loses the race for the last set is too late, like any other loser.
  if (play_.over && verdict == Verdict::gone) return too_late_for(move, cards);
  if (auto refusal = not_playing()) return refused(*refusal);
  if (move.before(seat.standing.ran_out)) return clock_ran_out();
  if (verdict == Verdict::gone) return too_late_for(move, cards);
  if (verdict == Verdict::off_chain && move.before(play_.table_in)) {
    seat.standing.selection.reset();
    return table_has_changed();
  }
  if (auto refusal = barred(seat)) return refused(*refusal);
  if (play_.rulebook().call_first && !play_.call) {
    return refused("call_first", "Call \"Set!\" first.");
  }
  if (!keeps_picks(seat, cards)) return cannot_unpick();

  seat.standing.selection.reset();
  if (verdict != Verdict::match) return wrong_claim(seat, cards, verdict);
  return enter(bid_of(move, cards));
}

Answer Referee::judge(const Move& move, const command::Call&) {
  if (play_.over && move.before(play_.table_in)) return table_has_changed();
  if (auto refusal = not_playing()) return refused(*refusal);
  if (!play_.rulebook().call_first) return refused("no_calls", "There is no need to call here.");
  if (move.before(play_.table_in)) return table_has_changed();
  if (play_.call && play_.call->player == move.seat.id) return accepted();
  if (play_.call) return refused(table_reserved(bid_of(move, {})));
  if (auto refusal = barred(move.seat)) return refused(*refusal);
  if (move.seat.standing.call_ban_until.value_or(0ms) > elapsed()) {
    return refused("call_ban", "Your last call failed, so you cannot call again yet.");
  }
  return enter(bid_of(move, {}));
}

Answer Referee::judge(const Move& move, const command::NoSet&) {
  if (play_.over && move.before(play_.table_in)) return table_has_changed();
  if (auto refusal = not_playing()) return refused(*refusal);
  // A held claim is a change of the table that has only not been shown yet.
  const bool changing = !arbiter_.held().empty() && !play_.rulebook().call_first;
  if (move.before(play_.table_in) || changing) return table_has_changed();
  if (!play_.can_no_set()) {
    return refused("no_vote", play_.game.table.can_grow()
                                  ? "More cards come by themselves when there is no set."
                                  : "No more cards can be dealt, and there is a set to find.");
  }
  if (play_.call && play_.call->player != move.seat.id) {
    return refused(table_reserved(bid_of(move, {})));
  }
  if (play_.rulebook().extra_cards == ExtraCards::by_vote) return vote(move.seat);
  if (play_.game.has_match()) {
    penalise(move.seat, EventKind::wrong_no_set);
    return refused({Code::set_exists, "There is a set on the table."});
  }
  dealer_.deal_more();
  turn_.events.front().player = move.seat.id;
  return accepted();
}

Answer Referee::judge(const Move& move, const command::Hint&) {
  if (auto refusal = not_playing()) return refused(*refusal);
  const Hints hints = play_.rulebook().hints;
  if (hints == Hints::none) return refused("no_hints", "There are no hints in this game.");
  play_.unrank(Unranked::hint);
  turn_.changed = true;

  const std::vector<Cards> matches = play_.game.matches();
  Cards shown = matches.empty() ? Cards{} : matches.front();
  if (hints == Hints::whole_set && shown.empty()) dealer_.deal_more();
  if (hints == Hints::card_by_card) {
    move.seat.standing.hinted = std::min(move.seat.standing.hinted + 1, shown.size());
    shown.resize(move.seat.standing.hinted);
  }
  return Reply{.cards = std::move(shown)};
}

void Referee::settle_due_bids() {
  const auto due = [&] {
    const auto release = arbiter_.next_release(room_.roster, play_.settings.lag_credit);
    return release && *release <= turn_.now;
  };
  while (auto bid = due() ? arbiter_.release() : std::nullopt) decide(std::move(*bid));
}

void Referee::settle_all_bids() {
  while (auto bid = arbiter_.release()) decide(std::move(*bid));
}

void Referee::expire_selection(Seat& seat) {
  const Cards cards =
      std::exchange(seat.standing.selection, std::nullopt).value_or(Selection{}).cards;
  // But for the wait, a held claim would have taken these cards and dropped the selection for free.
  const auto takes_them = [&](const Bid& bid) { return overlap(bid.cards, cards); };
  if (std::ranges::any_of(arbiter_.held(), takes_them)) return;
  seat.standing.ran_out = next(room_.seq);
  penalise(seat, EventKind::selection_expired);
}

void Referee::expire_call() {
  const Reservation call = play_.call.value_or(Reservation{});
  Seat* caller = room_.roster.seat(call.player);
  if (caller == nullptr || call.excused) {
    turn_.events.push_back({EventKind::call_expired, call.player});
    play_.call.reset();
    return;
  }
  caller->standing.ran_out = next(room_.seq);
  penalise(*caller, EventKind::call_expired);
}

void Referee::recount() {
  auto& seats = room_.roster.seats;
  if (play_.call && room_.roster.seat(play_.call->player) == nullptr) play_.call.reset();

  const auto can_claim = [](const Seat& seat) {
    return seat.connected && !seat.standing.sitting_out;
  };
  if (std::ranges::none_of(seats, can_claim)) {
    for (Seat& seat : seats) seat.standing.sitting_out = false;
  }

  const auto has_voted = [](const Seat& seat) { return seat.connected && seat.standing.voted; };
  const auto awaited = [](const Seat& seat) {
    return seat.connected && !seat.bot && !seat.standing.voted;
  };
  if (room_.phase() == Phase::playing && std::ranges::any_of(seats, has_voted) &&
      std::ranges::none_of(seats, awaited)) {
    dealer_.deal_more();
  }
}

std::optional<Refusal> Referee::not_playing() const {
  if (room_.phase() == Phase::playing) return std::nullopt;
  if (room_.phase() == Phase::paused) return not_allowed("paused", "The game is paused.");
  return not_allowed("no_game", play_.over ? "The game is over." : "The game has not begun.");
}

std::optional<Refusal> Referee::barred(const Seat& seat) const {
  if (seat.standing.sitting_out) {
    return not_allowed("sitting_out", "You are sitting out until the table changes.");
  }
  if (play_.call && play_.call->player != seat.id) return someone_called();
  return std::nullopt;
}

Refusal Referee::table_reserved(const Bid& bid) const {
  Refusal refusal = someone_called();
  refusal.margin = arbiter_.margin(bid);
  return refusal;
}

Refusal Referee::lost_race(const Bid& bid) const {
  Refusal refusal{.code = Code::too_late,
                  .message = why_gone(play_.game, bid.cards),
                  .margin = arbiter_.margin(bid)};
  if (!refusal.margin) return refusal;
  if (const Member* winner = room_.roster.member(refusal.margin->winner)) {
    refusal.message =
        fmt::format("{} was {} ms quicker.", winner->name, refusal.margin->by.count());
  }
  return refusal;
}

Bid Referee::bid_of(const Move& move, Cards cards) const {
  return {move.ticket, std::move(cards), turn_.now,
          std::min(move.seat.lag, play_.settings.lag_credit)};
}

Answer Referee::too_late_for(const Move& move, const Cards& cards) {
  Refusal refusal = lost_race(bid_of(move, cards));
  // A lost race ends a selection, and so does finishing it. Naming an absent card stops no clock.
  if (refusal.margin || (play_.game.offers(cards) && keeps_picks(move.seat, cards))) {
    move.seat.standing.selection.reset();
  }
  return refused(std::move(refusal));
}

Answer Referee::wrong_claim(Seat& seat, const Cards& cards, Verdict verdict) {
  penalise(seat, EventKind::wrong_set, cards);
  Refusal refusal{.code = Code::not_a_set, .broken = broken_attributes(cards)};
  if (verdict == Verdict::off_chain) {
    refusal.reason = "chain";
    refusal.message = fmt::format("A match must use {} of the previous match's cards.",
                                  play_.game.row().from_chain);
  } else {
    refusal.message = explain(refusal.broken, cards.size());
  }
  return refused(std::move(refusal));
}

Answer Referee::vote(Seat& seat) {
  if (std::exchange(seat.standing.voted, true)) return accepted();
  turn_.events.push_back({EventKind::voted, seat.id});
  const auto voters = std::ranges::count(room_.roster.seats, true,
                                         [](const Seat& each) { return each.standing.voted; });
  // The wait runs whether or not there is a set, or its clock would give the answer away.
  if (voters == 1 && !play_.vote_ends) play_.vote_ends = elapsed() + Rulebook::vote_wait;
  recount();
  return accepted();
}

Answer Referee::enter(Bid bid) {
  const auto repeats = [&](const Bid& held) {
    return held.ticket.player == bid.ticket.player && same_cards(held.cards, bid.cards);
  };
  if (std::ranges::any_of(arbiter_.held(), repeats)) return too_late("You have just sent that.");
  if (play_.call) {
    decide(std::move(bid));  // The caller has no rivals.
  } else {
    arbiter_.hold(std::move(bid));
    settle_due_bids();
  }
  return std::nullopt;
}

void Referee::decide(Bid bid) {
  const Ticket ticket = bid.ticket;
  if (bid.cards.empty()) {
    play_.call = Reservation{ticket.player, elapsed() + Rulebook::call_time};
    turn_.events.push_back({EventKind::called, ticket.player});
  } else {
    const Cards old_chain = play_.game.chain;
    dealer_.award(*room_.roster.seat(ticket.player), bid.cards);
    bid.cards.insert(bid.cards.end(), old_chain.begin(), old_chain.end());
  }
  arbiter_.remember(std::move(bid));
  conclude(room_, turn_, ticket, accepted());

  const auto lost = [&](const Bid& rival) {
    return rival.cards.empty() || play_.over || play_.game.judge(rival.cards) != Verdict::match;
  };
  for (const Bid& loser : arbiter_.take_out(lost)) {
    turn_.answer(loser.ticket,
                 refused(loser.cards.empty() ? table_reserved(loser) : lost_race(loser)));
  }
}

void Referee::penalise(Seat& seat, EventKind kind, Cards cards) {
  const Rulebook rulebook = play_.rulebook();
  seat.standing.score += rulebook.wrong_points;
  ++seat.standing.wrong;
  seat.standing.sitting_out = rulebook.wrong_sits_out;
  if (play_.call) seat.standing.call_ban_until = elapsed() + Rulebook::call_ban;
  play_.call.reset();
  turn_.events.push_back({kind, seat.id, std::move(cards), rulebook.wrong_points});
  recount();
}

}  // namespace tercet
