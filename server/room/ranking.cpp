#include "server/room/ranking.hpp"

#include <fmt/format.h>

#include "server/room/replay.hpp"
#include "server/rules/rulebook.hpp"
#include "server/rules/variant.hpp"

namespace tercet {
namespace {

/// Against the clock a lost point is no loss, so a guess costs time.
constexpr Millis wrong_claim_time = 10s;
/// Fewer sets than this may be quick by luck.
constexpr int sets_to_judge_speed = 3;

bool is_human(const Record& record, const Entry& entry, Millis min_set_time) {
  const bool too_quick = entry.sets >= sets_to_judge_speed &&
                         time_per_set(record, entry.id).value_or(0ms) < min_set_time;
  return !entry.bot && !entry.program && !too_quick;
}

/// Whether guessing costs something, extra cards cannot be had for the asking, and the game is of
/// the usual length.
bool is_full_game(const GameSettings& settings) {
  const Rulebook rulebook = rulebook_of(settings);
  const bool cards_for_the_asking =
      rulebook.extra_cards == ExtraCards::by_vote && row_of(settings.variant).to_find == 0;
  return rulebook.wrong_points < 0 && !cards_for_the_asking && rulebook.hints == Hints::none &&
         !rulebook.call_first && settings.first_to == 0 && settings.time_limit == 0ms;
}

Listing solo_listing(const Record& record, const Entry& player) {
  const GameSettings& settings = record.settings;
  const Board board{settings.rules, settings.variant, false, settings.level};
  const Millis time = record.duration + record.away;
  if (const auto period = rulebook_of(settings).deduction_period) {
    const auto missed_deductions = time / *period - record.duration / *period;
    return Listing{board.key(), -(player.score + missed_deductions * Rulebook::deduction_points)};
  }
  return Listing{record.daily ? std::string{daily_board} : board.key(),
                 (time + player.wrong * wrong_claim_time).count()};
}

void credit_duel(const Record& record, const Entry& player, const Entry& computer, Credit& credit) {
  const GameSettings& settings = record.settings;
  const Level level = computer.bot.value_or(Level::beginner);
  // While the player was away the computer stood still. It is owed the sets that it had time for.
  const Millis per_set = window_of(level).earliest;
  const auto owed = (record.away * rulebook_of(settings).set_points + per_set - 1ms) / per_set;
  const auto score = player.score - owed;
  if (score > computer.score) credit.ladder = level;
  if (settings.rules != Rules::settle) return;
  credit.listing = Listing{Board{settings.rules, settings.variant, true, level}.key(), -score};
}

}  // namespace

std::string Board::key() const {
  if (is_timed()) return fmt::format("{}/{}", name_of(variant), name_of(rules));
  return fmt::format("{}/{}/{}/{}", name_of(variant), name_of(rules),
                     against_computer ? "computer" : "solo", name_of(level));
}

std::vector<Credit> credits_for(const Record& record, Millis min_set_time) {
  const std::vector<Entry>& players = record.players;
  std::vector<Credit> credits(players.size());
  if (record.unranked || !record.past_half) return credits;

  std::vector<std::size_t> humans;
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (players[i].began && is_human(record, players[i], min_set_time)) humans.push_back(i);
  }
  for (const std::size_t i : humans) credits[i].rated = humans.size() > 1 && !record.daily;

  if (humans.size() != 1 || !record.finished || !record.same_players ||
      !is_full_game(record.settings)) {
    return credits;
  }
  const std::size_t human = humans.front();
  if (players.size() == 1) credits[human].listing = solo_listing(record, players[human]);
  if (players.size() == 2 && players[1 - human].bot && !record.daily) {
    credit_duel(record, players[human], players[1 - human], credits[human]);
  }
  return credits;
}

}  // namespace tercet
