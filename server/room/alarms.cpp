#include "server/room/alarms.hpp"

#include "server/room/referee.hpp"
#include "server/room/view.hpp"

namespace tercet {
namespace {

void deduct(Roster& roster, Play& play, Turn& turn) {
  play.next_deduction =
      play.next_deduction.value_or(0ms) + play.rulebook().deduction_period.value_or(0ms);
  if (!roster.solo()) return;
  Seat& player = roster.seats.front();
  player.standing.score += Rulebook::deduction_points;
  turn.events.push_back({EventKind::deduction, player.id, {}, Rulebook::deduction_points});
}

/// A computer player acts through the same commands as anyone. It keeps its plan until the table
/// changes, so that a bid lost in a restart is made again.
void play_bot(Seat& bot, const Play& play, Referee& referee) {
  const Move move{bot, {.player = bot.id, .silent = true}};
  const Cards cards = bot.standing.plan.value_or(Plan{}).cards;
  if (cards.empty()) {
    bot.standing.plan.reset();
    referee.judge(move, command::NoSet{});
    return;
  }
  const bool must_call = play.rulebook().call_first && !play.call;
  const Answer answer =
      must_call ? referee.judge(move, command::Call{}) : referee.judge(move, command::Claim{cards});
  if (answer && answer->refusal) bot.standing.plan.reset();
}

}  // namespace

std::optional<Alarm> next_alarm(const RoomState& room, const Play& play, const Arbiter& arbiter) {
  if (!play.clock.since) return std::nullopt;
  std::optional<Alarm> first;
  const auto consider = [&](std::optional<Millis> reading, Alarm::Kind kind, PlayerId player = {}) {
    const auto at = reading ? play.clock.reaches(*reading) : std::nullopt;
    if (at) first = earliest<Alarm>(first, Alarm{*at, kind, player});
  };

  if (const auto release = arbiter.next_release(room.roster, play.settings.lag_credit)) {
    first = Alarm{*release, Alarm::Kind::bids};
  }
  if (!play.dealt()) consider(0ms, Alarm::Kind::first_table);
  if (play.settings.time_limit > 0ms) consider(play.settings.time_limit, Alarm::Kind::time_limit);
  if (play.call) consider(play.call->until, Alarm::Kind::call);
  consider(play.vote_ends, Alarm::Kind::vote);
  consider(play.next_deduction, Alarm::Kind::deduction);
  for (const Seat& seat : room.roster.seats) {
    const Standing& standing = seat.standing;
    if (standing.selection) consider(standing.selection->until, Alarm::Kind::selection, seat.id);
    const bool waits = (play.call && play.call->player != seat.id) || arbiter.holds_bid_of(seat.id);
    if (standing.plan && !waits) consider(standing.plan->at, Alarm::Kind::bot, seat.id);
  }
  return first;
}

void ring(const Alarm& alarm, RoomState& room, Play& play, Arbiter& arbiter, Turn& turn) {
  Referee referee{room, play, arbiter, turn};
  Dealer dealer{room, play, turn};
  switch (alarm.kind) {
    case Alarm::Kind::bids:
      referee.settle_due_bids();
      break;
    case Alarm::Kind::first_table:
      dealer.deal_first_table();
      break;
    case Alarm::Kind::time_limit:
      referee.settle_all_bids();
      if (!play.over) dealer.end_game();
      break;
    case Alarm::Kind::call:
      referee.expire_call();
      break;
    case Alarm::Kind::selection:
      referee.expire_selection(*room.roster.seat(alarm.player));
      break;
    case Alarm::Kind::vote:
      play.vote_ends.reset();
      if (!play.game.has_match()) dealer.deal_more();
      break;
    case Alarm::Kind::deduction:
      deduct(room.roster, play, turn);
      break;
    case Alarm::Kind::bot:
      play_bot(*room.roster.seat(alarm.player), play, referee);
      break;
  }
  if (!turn.events.empty()) publish(room, turn);
}

}  // namespace tercet
