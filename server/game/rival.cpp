#include "server/game/rival.hpp"

#include <array>
#include <cmath>
#include <random>

#include "server/game/bot.hpp"
#include "server/rules/match.hpp"

namespace tercet {
namespace {

constexpr Millis quickest_pace = 500ms;
constexpr Millis slowest_pace = 3min;
constexpr int games_remembered = 8;
/// Fewer sets than this say nothing about anyone.
constexpr int sets_to_learn_from = 3;
/// The share of its pace that it needs to take a table in and to pick, and the most that it is
/// stuck.
constexpr double least_time = 0.3;
constexpr double most_time = 5;
constexpr double near_miss_chance = 0.03;
/// Past this ratio of sets, a score no longer tells how far out the pace was.
constexpr double widest_lead = 12;

Millis scaled(Millis time, double factor) { return std::chrono::round<Millis>(time * factor); }

/// An attribute, by its place, and one of its values.
std::pair<std::size_t, int> commonest_value(const Cards& cards) {
  std::array<int, Card::most_digits * 4> counts{};
  for (const Card card : cards) {
    for (std::size_t place = 0; place < card.size(); ++place)
      ++counts.at(place * 4 + static_cast<std::size_t>(card.digit(place)));
  }
  const auto index = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
  return {index / 4, static_cast<int>(index % 4)};
}

/// The match with one card swapped for another that spoils it in a single attribute, if any does.
Cards near_miss(const Cards& match, const Cards& cards, const MatchRule& rule) {
  Cards miss = match;
  for (const Card card : cards) {
    miss.back() = card;
    if (!contains(match, card) && broken_attributes(rule, miss).size() == 1) return miss;
  }
  return match;
}

}  // namespace

Form learn(Form form, const Result& result, const Entry& player) {
  const auto rival =
      std::ranges::find_if(result.players, [](const Entry& each) { return each.pace.has_value(); });
  const bool duel = result.players.size() == 2 && rival != result.players.end();
  if (!player.began || player.sets + (duel ? rival->sets : 0) < sets_to_learn_from) return form;
  // Against the rival, the share of the sets says how far out its pace was, whatever the player's
  // habits. Otherwise the whole game was their search time.
  const auto net = [](const Entry& each) { return std::max(each.sets - each.wrong, 0) + 0.5; };
  const auto lead = [&] {
    return std::clamp(net(*rival) / net(player), 1 / widest_lead, widest_lead);
  };
  const Millis seen = duel ? scaled(rival->pace.value_or(form.pace), std::pow(lead(), 0.6))
                           : result.duration / player.sets;
  const bool one_sided =
      duel && std::min(net(*rival), net(player)) * 4 < std::max(net(*rival), net(player));
  // A rout shows only that the rival was far out, so what came before it counts for little.
  form.games = one_sided ? std::min(form.games + 1, 2) : std::min(form.games + 1, games_remembered);
  const double ratio = std::chrono::duration<double>{std::max(seen, 1ms)} / form.pace;
  form.pace =
      std::clamp(scaled(form.pace, std::pow(ratio, 1.0 / form.games)), quickest_pace, slowest_pace);
  return form;
}

Plan plan_as_rival(Millis pace, const std::vector<Cards>& matches, const Slots& table,
                   const VariantRow& variant, Random& random) {
  if (matches.empty()) return {scaled(pace, std::uniform_real_distribution{1.5, 2.5}(random))};
  const Cards cards = cards_in(table);
  const auto [place, value] = commonest_value(cards);
  const auto is_common = [at = place, common = value](Card card) {
    return card.digit(at) == common;
  };
  const Cards* first = nullptr;
  double soonest = 0;
  for (const Cards& match : matches) {
    const double rate =
        salience(match) * (std::ranges::all_of(match, is_common) ? 2 : 1) / variant.typical_ease;
    const double time = std::exponential_distribution{rate}(random);
    if (first != nullptr && time >= soonest) continue;
    first = &match;
    soonest = time;
  }
  const bool slips = std::bernoulli_distribution{near_miss_chance}(random);
  return {scaled(pace, std::min(least_time + soonest * (1 - least_time), most_time)),
          slips ? near_miss(*first, cards, variant.match) : *first};
}

}  // namespace tercet
