#include "server/room/play.hpp"

#include <utility>

namespace tercet {
namespace {

/// Someone who has been gone this long when a game ends has left it, not just lost their signal.
constexpr Millis absence_that_is_leaving = 30s;

bool is_long_gone(const Seat& seat, Millis elapsed) {
  const auto& dropped_at = seat.standing.dropped_at;
  return dropped_at && elapsed - *dropped_at >= absence_that_is_leaving;
}

/// Orders the players: those who left are all last, and the first to the target beats any score.
std::pair<int, int> merit(const Standing& standing, int first_to) {
  if (standing.forfeited) return {0, 0};
  return {first_to > 0 && standing.sets >= first_to ? 2 : 1, standing.score};
}

}  // namespace

bool Play::can_no_set() const {
  const ExtraCards extra_cards = rulebook().extra_cards;
  return extra_cards == ExtraCards::by_claim ||
         (extra_cards == ExtraCards::by_vote && game.table.can_grow());
}

bool Play::past_half(const Roster& roster, Time now) const {
  const auto taken = std::ranges::count_if(steps, [](const Step& step) { return !!step.taker; });
  const auto nearly_won = [&](const Seat& seat) {
    return settings.first_to > 0 && seat.standing.sets * 2 > settings.first_to;
  };
  return static_cast<std::size_t>(taken) * 2 > game.row().most_matches() ||
         std::ranges::any_of(roster.seats, nearly_won) ||
         std::ranges::any_of(departed, nearly_won) ||
         (settings.time_limit > 0ms && clock.read(now) * 2 > settings.time_limit);
}

bool Play::is_walkover_for(PlayerId player, const Roster& roster, Time now) const {
  const auto is_rival = [&](const Seat& seat) {
    return seat.id != player && !seat.bot && seat.standing.began;
  };
  const auto may_play_on = [&](const Seat& seat) {
    return seat.id != player && !seat.bot && !is_long_gone(seat, clock.read(now));
  };
  return roster.seat(player) != nullptr && past_half(roster, now) &&
         std::ranges::none_of(roster.seats, may_play_on) &&
         (std::ranges::any_of(roster.seats, is_rival) || std::ranges::any_of(departed, is_rival));
}

void Play::note_departure(Seat seat, bool by_choice, const Roster& roster, Time now) {
  same_players = false;
  Standing& standing = seat.standing;
  if (!standing.began && standing.sets == 0) return;
  // Leaving after half-way is finishing last. Leaving sooner excuses a player from the ratings, and
  // so does being removed, unless whoever removed them has forfeited by it.
  const auto maker_forfeited = [&](const Seat& each) {
    return each.id == roster.maker.id && each.standing.forfeited;
  };
  const bool wronged = !by_choice && (std::ranges::any_of(roster.seats, maker_forfeited) ||
                                      std::ranges::any_of(departed, maker_forfeited));
  if (!past_half(roster, now) || (!by_choice && !wronged)) standing.began = false;
  standing.forfeited = !wronged;
  departed.push_back(std::move(seat));
}

Record record_of(const Play& play, const Roster& roster, Time now,
                 std::optional<PlayerId> abandoner) {
  Record record{.id = play.id,
                .settings = play.settings,
                .ended = now,
                .duration = play.clock.read(now),
                .away = play.away.read(now),
                .finished = play.over,
                .past_half = play.over || play.past_half(roster, now),
                .same_players = play.same_players,
                .unranked = play.unranked,
                .daily = play.daily,
                .steps = play.steps};

  std::vector<Seat> all = roster.seats;
  for (Seat& seat : all) {
    if (is_long_gone(seat, record.duration)) seat.standing.forfeited = true;
  }
  all.insert(all.end(), play.departed.begin(), play.departed.end());
  // Someone whose rivals have all left need not play on alone to beat them.
  const bool has_rival = std::ranges::any_of(all, [&](const Seat& seat) {
    return seat.id != abandoner && !seat.standing.forfeited && seat.standing.began;
  });
  for (Seat& seat : all) {
    if (seat.id == abandoner && has_rival) seat.standing.forfeited = true;
  }

  for (const Seat& seat : all) {
    const Standing& standing = seat.standing;
    const auto ahead = std::ranges::count_if(all, [&](const Seat& rival) {
      return merit(rival.standing, play.settings.first_to) >
             merit(standing, play.settings.first_to);
    });
    record.players.push_back({.id = seat.id,
                              .person = seat.person,
                              .name = seat.name,
                              .bot = seat.bot,
                              .program = seat.program,
                              .began = standing.began,
                              .place = static_cast<int>(ahead) + 1,
                              .score = standing.score,
                              .sets = standing.sets,
                              .wrong = standing.wrong});
  }
  return record;
}

}  // namespace tercet
