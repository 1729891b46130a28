#include "server/game/bot.hpp"

#include <cmath>
#include <numeric>
#include <random>

#include "server/rules/level.hpp"
#include "server/rules/match.hpp"

namespace tercet {
namespace {

/// From 0 to 1: how far into its window a player acts, given a table's ease (1 is typical).
double lateness(double ease, Random& random) {
  constexpr double floor = 0.03;
  constexpr double steepness = 0.8;
  const double luck = std::exp(std::uniform_real_distribution{-0.6, 0.6}(random));
  return std::exp(-(floor + steepness * ease) * luck);
}

}  // namespace

double salience(const Cards& match) {
  return std::exp2(static_cast<int>(match.front().size()) - differences(match));
}

Plan plan_at_level(Level level, const std::vector<Cards>& matches, const VariantRow& variant,
                   Random& random) {
  std::vector<double> weights(matches.size());
  std::ranges::transform(matches, weights.begin(), salience);
  const double ease = std::accumulate(weights.begin(), weights.end(), 0.0) / variant.typical_ease;

  const Window window = window_of(level);
  const auto wait = (window.latest - window.earliest) * lateness(ease, random);
  Plan plan{window.earliest + std::chrono::ceil<Millis>(wait)};
  if (!matches.empty()) {
    plan.cards =
        matches[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)];
  }
  return plan;
}

}  // namespace tercet
