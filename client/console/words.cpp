#include "client/console/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text.hpp"

namespace tercet::console {
namespace {

std::string name_in(const Event& event, const State& state) {
  const Player* player = event.player ? state.find(*event.player) : nullptr;
  if (player != nullptr) return player->name;
  return event.name.empty() ? state.host_name : event.name;
}

/// {0} is who, {1} the change of score and {2} the cards.
std::string_view sentence_for(const Event& event) {
  using enum EventKind;
  switch (event.kind) {
    case joined:
      return "{0} joined.";
    case left:
      return "{0} left.";
    case removed:
      return "{0} had to leave.";
    case dropped:
      return "{0} lost the connection.";
    case returned:
      return "{0} came back.";
    case renamed:
      return "{0} took a new name.";
    case configured:
      return "{0} changed the settings.";
    case countdown:
      return "Get ready!";
    case started:
      return "The game has begun.";
    case paused:
      return event.player ? "{0} paused the game." : "The game is paused.";
    case resumed:
      return "The game goes on.";
    case abandoned:
      return "{0} stopped the game.";
    case offered:
      return "{0} would like a rematch.";
    case hinted:
      return "With a hint, this game no longer counts.";
    case cards_discarded:
      return "A full table holds no match, so its last column is dealt again.";
    case table_replaced:
      return "All found. Here is the next table.";
    case set_taken:
      return "{0} took a set{1}: {2}.";
    case wrong_set:
      return "{0} made a wrong claim{1}.";
    case wrong_no_set:
      return "{0} said \"no set\", but there is one{1}.";
    case voted:
      return "{0} said \"no set\".";
    case called:
      return "{0} called \"Set!\"";
    case selection_expired:
      return "{0} ran out of time to pick{1}.";
    case call_expired:
      return "{0} ran out of time after calling{1}.";
    case deduction:
      return "The clock took its toll{1}.";
    case cards_dealt:
      return "More cards are dealt.";
    case chain_broken:
      return "No match fits the chain, so it starts afresh.";
    default:
      return "";
  }
}

/// In the order of `Variant`.
constexpr auto variant_lines = name_list(
    "find sets, until the deck runs out", "find sets among the solid cards alone",
    "pick four: two pairs that one fifth card would complete",
    "each set takes one card of the set before (keys 1-3)",
    "the cards stay: find every set among them", "pick four, as in ultra, on a table of nine cards",
    "pick four, as in ultra: two from the chain (keys 1-4)", "find sets, and the border counts too",
    "pick six: three pairs whose missing cards make a set",
    "pick four: each attribute alike, different or two pairs",
    "pick four, as in quad, among the solid cards",
    "pick four, as in quad: two from the chain (keys 1-4)",
    "the cards stay until every set among them is found",
    "the cards stay until every ultra four is found", "the cards stay until every quad is found",
    "find sets, and the table is mixed after each",
    "pick 3 to 7 with each colour an even count, then Enter");
static_assert(variant_lines.size() == names_of(Variant{}).size());

std::string variant_help(Variant variant) {
  return fmt::format("Here, {}.", variant_words(variant));
}

std::string scoring_help(const Rulebook& rules) {
  const std::string penalty = rules.wrong_sits_out ? "sits you out until the table changes"
                              : rules.wrong_points == 0
                                  ? "costs nothing"
                                  : fmt::format("costs {}", -rules.wrong_points);
  return fmt::format("A set scores {}. A wrong claim{} {}.", rules.set_points,
                     rules.extra_cards == ExtraCards::by_claim ? ", or a wrong \"no set\"," : "",
                     penalty);
}

std::string pace_help(const Rulebook& rules) {
  if (rules.selection) {
    return fmt::format(
        "From your first pick you have {} s. Alone, the clock takes {} points at a time.",
        *rules.selection / 1s, -rules.deduction_points.value_or(0));
  }
  if (rules.hints == Hints::whole_set)
    return "Take your time. A hint shows a whole set, and is free.";
  if (rules.call)
    return fmt::format("Call \"Set!\" first. You then have {} s to pick.", *rules.call / 1s);
  if (rules.extra_cards == ExtraCards::by_vote)
    return "When everyone says \"no set\", more cards come.";
  return rules.extra_cards == ExtraCards::never
             ? ""
             : "More cards come by themselves when there is no set.";
}

}  // namespace

std::string event_words(const Event& event, const State& state, PlayerId me, Face face) {
  if (event.kind == EventKind::game_over)
    return std::string{trim("Game over. " + winner_words(state))};
  const std::string points =
      event.points.value_or(0) != 0 ? fmt::format(" ({:+})", event.points.value_or(0)) : "";
  // Or hidden scores could be counted from the news.
  const bool is_secret =
      state.settings.hide_scores && event.kind >= EventKind::set_taken && !event.points;
  return fmt::format(fmt::runtime(sentence_for(event)),
                     event.player == me ? "You"
                     : is_secret        ? "Someone"
                                        : name_in(event, state),
                     points, cards_words(event.cards, face));
}

std::string winner_words(const State& state) {
  const std::vector<Placing> placings = state.result.value_or(Placings{}).players;
  std::vector<std::string> names;
  for (const Placing& each : placings) {
    if (each.place == 1) names.push_back(each.name);
  }
  if (placings.size() < 2) return "";
  if (names.size() == 1) return names.front() + " wins.";
  return fmt::format("A tie: {} and {} share the win.",
                     fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string round_words(const Standings& standings, PlayerId me) {
  std::string words =
      standings.over ? "The last round is over."
                     : fmt::format("Round {} of {} is over.", standings.round, standings.rounds);
  const auto mine = std::ranges::find(standings.players, me, &Standing::id);
  if (mine == standings.players.end()) return words;
  words +=
      fmt::format(" You are {} of {}.", ordinal(mine->place.value_or(0)), standings.players.size());
  std::vector<std::string> company;
  for (const Standing& each : standings.players) {
    if (each.id != me && each.next_table == mine->next_table) company.push_back(each.name);
  }
  return mine->next_table ? fmt::format("{} Next: table {}, with {}.", words, *mine->next_table,
                                        fmt::join(company, ", "))
                          : words;
}

std::string ordinal(int place) {
  constexpr auto endings = name_list("th", "st", "nd", "rd");
  const auto last = static_cast<std::size_t>(place % 10);
  return fmt::format(
      "{}{}", place,
      place / 10 % 10 == 1 || last >= endings.size() ? endings.front() : endings.at(last));
}

std::string_view variant_words(Variant variant) {
  return variant_lines.at(static_cast<std::size_t>(variant));
}

std::string rules_words(const Settings& settings) {
  std::string words{name_of(settings.rules)};
  if (settings.deal == daily_deal) return "the daily puzzle";
  if (settings.variant != Variant::standard) words += fmt::format(" {}", name_of(settings.variant));
  if (settings.rules == Rules::settle) {
    words += fmt::format(", {}{}", settings.level > Level::beginner ? "level " : "",
                         name_of(settings.level));
  }
  if (settings.first_to > 0) words += fmt::format(", first to {}", settings.first_to);
  return words;
}

std::string clock_words(Millis time) {
  return fmt::format("{}:{:02}", time / 1min, time / 1s % 60);
}

std::vector<std::string> opening_tips(const State& state) {
  std::vector<std::string> tips;
  if (state.settings.variant > Variant::junior)
    tips.push_back(variant_help(state.settings.variant));
  if (state.rulebook.selection || state.rulebook.call || state.rulebook.hints == Hints::whole_set)
    tips.push_back(pace_help(state.rulebook));
  return tips;
}

std::vector<std::string> rules_help(const State& state, Face face) {
  using enum Variant;
  const Variant variant = state.settings.variant;
  const bool is_quad =
      std::ranges::count(std::array{quad, quad_junior, quad_chain, quad_hunt}, variant) > 0;
  std::vector<std::string> lines{
      variant == dots ? "Each card shows some of six coloured dots."
      : is_quad ? "Four cards are a quad if each of these is alike, all different or two pairs:"
                : "Three cards are a set if each of these is all the same or all different:"};
  const std::size_t attributes = variant == dots ? 0 : variant == mega ? 5 : 4;
  for (std::size_t place = 0; place < attributes; ++place) {
    const auto attribute = static_cast<Attribute>(place);
    std::string& line = lines.emplace_back(fmt::format("  {:8}", name_of(attribute)));
    for (int value = 0; value < (is_quad ? 4 : 3); ++value)
      line += fmt::format("{} {}", value == 0 ? "" : ",", value_word(attribute, value, face));
  }
  lines.insert(lines.end(),
               {variant_help(variant), scoring_help(state.rulebook), pace_help(state.rulebook)});
  return lines;
}

}  // namespace tercet::console
