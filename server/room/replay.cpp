#include "server/room/replay.hpp"

#include "server/rules/game.hpp"
#include "server/rules/level.hpp"
#include "server/rules/match.hpp"

namespace tercet {

std::vector<Cards> matches_at(const Record& record, std::size_t step) {
  Game game{.variant = record.settings.variant,
            .table = {record.steps[step].table.list()},
            .chain = record.steps[step].chain.list()};
  for (std::size_t earlier = 0; game.row().to_find > 0 && earlier < step; ++earlier) {
    game.found.push_back(record.steps[earlier].taken.list());
  }
  return game.matches();
}

std::optional<Millis> time_per_set(const Record& record, PlayerId player) {
  Millis total{0};
  int sets = 0;
  for (std::size_t step = 0; step < record.steps.size(); ++step) {
    if (record.steps[step].taker != player) continue;
    total += record.length_of(step);
    ++sets;
  }
  return sets > 0 ? std::optional{total / sets} : std::nullopt;
}

Level suggested_level(const Record& record, const Entry& player) {
  if (player.sets == 0) return Level::beginner;
  // The tables that a rival took first were search time too, so the whole game counts.
  const Millis pace = record.duration / player.sets;
  const auto gap = [&](Level level) {
    const Window window = window_of(level);
    return std::chrono::abs((window.earliest + window.latest) / 2 - pace);
  };
  Level closest = Level::beginner;
  for (auto number = static_cast<int>(Level::one); number <= static_cast<int>(Level::ten);
       ++number) {
    const auto level = static_cast<Level>(number);
    if (gap(level) < gap(closest)) closest = level;
  }
  return closest;
}

void Eye::study(const Record& record, PlayerId player) {
  if (row_of(record.settings.variant).match_size != 3) return;
  const bool cards_stay = row_of(record.settings.variant).to_find > 0;
  const std::size_t last = record.steps.size() - 1;
  for (std::size_t i = 0; i < record.steps.size(); ++i) {
    const Step& step = record.steps[i];
    // The table that was dealt as the game ended was nobody's to miss.
    if (!step.taker && record.length_of(i) == 0ms) continue;
    for (const Cards& set : matches_at(record, i)) {
      Kind& kind = kinds_.at(static_cast<std::size_t>(differences(set) - 1));
      kind.on_show += record.length_of(i);
      const bool went = same_cards(step.taken, set);
      // Where the cards stay, a set is not missed while it can still be found.
      const bool stays = cards_stay && !went && i != last;
      if (!stays) ++(went && step.taker == player ? kind.taken : kind.missed);
    }
  }
}

std::optional<int> Eye::slowest_kind() const {
  // A kind never taken counts as half taken: slow if it was long on show, and not if it hardly was.
  const auto slowness = [](const Kind& kind) {
    return kind.time_to_see().value_or(kind.on_show * 2);
  };
  if (std::ranges::max(kinds_, {}, &Kind::taken).taken == 0) return std::nullopt;
  const Kind& slowest = *std::ranges::max_element(kinds_, {}, slowness);
  return slowest.on_show > 0ms ? std::optional{slowest.differs} : std::nullopt;
}

}  // namespace tercet
