#pragma once

#include <optional>

#include "common/settings.hpp"
#include "server/rules/level.hpp"

namespace tercet {

/// How a table comes to get extra cards.
enum class ExtraCards {
  /// When all have said "no set", right or wrong.
  by_vote,
  /// When anyone rightly says "no set".
  by_claim,
  by_themselves,
};

enum class Hints { none, card_by_card, whole_set };

/// All that differs between classic and settle, and between their settings.
struct Rulebook {
  static constexpr Millis call_time = 5s;
  static constexpr Millis call_ban = 10s;
  static constexpr Millis vote_wait = 10s;
  static constexpr int deduction_points = -3;

  int set_points = 0;
  int wrong_points = 0;
  bool wrong_sits_out = false;
  bool call_first = false;
  ExtraCards extra_cards = ExtraCards::by_vote;
  Hints hints = Hints::none;
  std::optional<Millis> selection_time;
  std::optional<Millis> deduction_period;
};

constexpr Rulebook rulebook_of(const GameSettings& settings) {
  if (settings.rules == Rules::classic) {
    const bool by_vote = settings.more_cards == MoreCards::vote;
    return {.set_points = 1,
            .wrong_points = settings.penalty == Penalty::point ? -1 : 0,
            .wrong_sits_out = settings.penalty == Penalty::sit_out,
            .call_first = settings.call_first,
            .extra_cards = by_vote ? ExtraCards::by_vote : ExtraCards::by_themselves,
            .hints = settings.hints ? Hints::card_by_card : Hints::none};
  }
  const bool tutorial = settings.level == Level::tutorial;
  return {.set_points = 15,
          .wrong_points = -5,
          .extra_cards = ExtraCards::by_claim,
          .hints = tutorial ? Hints::whole_set : Hints::none,
          .selection_time = tutorial ? std::nullopt : std::optional<Millis>{2s},
          .deduction_period = deduction_period(settings.level)};
}

}  // namespace tercet
