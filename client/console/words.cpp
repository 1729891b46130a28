#include "client/console/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace tercet::console {
namespace {

using Values = std::array<std::string_view, 3>;

/// By face, and then by attribute.
constexpr std::array<std::array<Values, 4>, 2> vocabulary{{
    {{{"one", "two", "three"},
      {"red", "green", "purple"},
      {"oval", "squiggle", "diamond"},
      {"solid", "striped", "open"}}},
    {{{"one", "two", "three"},
      {"red", "yellow", "blue"},
      {"circle", "square", "triangle"},
      {"solid", "hashed", "hollow"}}},
}};

const Values& values_of(Attribute attribute, Face face) {
  return vocabulary.at(static_cast<std::size_t>(face)).at(static_cast<std::size_t>(attribute));
}

std::string split_words(const Cards& cards, Attribute attribute, Face face) {
  const int a = cards[0][attribute];
  const int b = cards[1][attribute];
  const int c = cards[2][attribute];
  const int pair = a == b || a == c ? a : b;
  const std::string_view two = value_word(attribute, pair, face);
  const std::string_view one = value_word(attribute, a + b + c - 2 * pair, face);
  if (attribute == Attribute::number) {
    return fmt::format("two cards have {} symbol{}, one has {}", two, pair > 0 ? "s" : "", one);
  }
  if (attribute != Attribute::shape) return fmt::format("two are {}, one is {}", two, one);
  return fmt::format("two have {}s, one has {}s", two, one);
}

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
      return "{0} abandoned the game.";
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

std::string_view variant_help(Variant variant) {
  switch (variant) {
    case Variant::ultra:
    case Variant::ultra9:
      return "Here, pick four: two pairs that the same fifth card would each make a set.";
    case Variant::chain:
      return "Here, each set uses one card of the set before (keys 1 to 3) and two others.";
    case Variant::ultra_chain:
      return "Here, pick two pairs that need the same third card: two from the chain (1-4).";
    case Variant::puzzle:
      return "Here, the cards stay. Find all six sets among them.";
    default:
      return "Find sets faster than anyone else, until the deck runs out.";
  }
}

std::string scoring_help(const Settings& settings) {
  if (settings.rules == Rules::settle) {
    return "A set scores 15. A wrong claim, or a wrong \"no set\", costs 5.";
  }
  constexpr auto penalties =
      name_list("costs 1", "sits you out until the table changes", "costs nothing");
  return fmt::format("A set scores 1. A wrong claim {}.",
                     penalties.at(static_cast<std::size_t>(settings.penalty)));
}

std::string_view pace_help(const Settings& settings) {
  if (settings.rules == Rules::settle) {
    return settings.level == Level::tutorial
               ? "Take your time. A hint shows a whole set, and is free."
               : "From your first pick you have 2 s. Alone, the clock takes 3 points at a time.";
  }
  if (settings.call_first) return "Call \"Set!\" first. You then have 5 s to pick.";
  return settings.more_cards == MoreCards::vote
             ? "When everyone says \"no set\", three more cards come."
             : "More cards come by themselves when there is no set.";
}

}  // namespace

std::string_view value_word(Attribute attribute, int value, Face face) {
  return values_of(attribute, face).at(static_cast<std::size_t>(value));
}

std::string card_words(Card card, Face face) {
  const auto word = [&](Attribute attribute) {
    return value_word(attribute, card[attribute], face);
  };
  return fmt::format("{} {} {} {}{}", word(Attribute::number), word(Attribute::colour),
                     word(Attribute::shading), word(Attribute::shape),
                     card[Attribute::number] > 0 ? "s" : "");
}

std::string cards_words(const Cards& cards, Face face) {
  std::string words;
  for (const Card card : cards) words += (words.empty() ? "" : ", ") + card_words(card, face);
  return words;
}

std::string why_not_a_set(const Cards& cards, const std::vector<Attribute>& broken, Face face) {
  std::string words;
  for (const Attribute attribute : broken) {
    words += (words.empty() ? "" : "; ") + split_words(cards, attribute, face);
  }
  return words;
}

std::string event_words(const Event& event, const State& state, PlayerId me, Face face) {
  if (event.kind == EventKind::game_over) return "Game over. " + winner_words(state);
  const std::string points =
      event.points.value_or(0) != 0 ? fmt::format(" ({:+})", event.points.value_or(0)) : "";
  return fmt::format(fmt::runtime(sentence_for(event)),
                     event.player == me ? "You" : name_in(event, state), points,
                     cards_words(event.cards, face));
}

std::string winner_words(const State& state) {
  std::vector<std::string> names;
  for (const PlayerId id : state.winners) {
    if (const Player* winner = state.find(id)) names.push_back(winner->name);
  }
  if (names.size() < 2) return names.empty() ? "" : names.front() + " wins.";
  return fmt::format("A tie: {} and {} share the win.",
                     fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string rules_words(const Settings& settings) {
  std::string words{name_of(settings.rules)};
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

std::vector<std::string> opening_tips(const Settings& settings) {
  std::vector<std::string> tips;
  const bool is_plain =
      settings.variant == Variant::standard || settings.variant == Variant::junior;
  if (!is_plain) tips.emplace_back(variant_help(settings.variant));
  if (settings.rules == Rules::settle || settings.call_first) {
    tips.emplace_back(pace_help(settings));
  }
  return tips;
}

std::vector<std::string> rules_help(const Settings& settings, Face face) {
  std::vector<std::string> lines{
      "Three cards are a set if each of these is all the same or all different:"};
  for (const Attribute attribute :
       {Attribute::number, Attribute::colour, Attribute::shape, Attribute::shading}) {
    lines.push_back(
        fmt::format("  {:8} {}", name_of(attribute), fmt::join(values_of(attribute, face), ", ")));
  }
  lines.emplace_back(variant_help(settings.variant));
  lines.push_back(scoring_help(settings));
  lines.emplace_back(pace_help(settings));
  return lines;
}

}  // namespace tercet::console
