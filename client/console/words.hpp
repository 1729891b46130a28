// Cards and events in words, named as the face on the screen shows them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/messages.hpp"

namespace tercet::console {

/// The look of the cards: each rulebook has its own, and a viewer may choose either.
using Face = Rules;

/// The word for one of an attribute's three values.
std::string_view value_word(Attribute attribute, int value, Face face);

/// Such as "two red solid diamonds".
std::string card_words(Card card, Face face);
std::string cards_words(const Cards& cards, Face face);

/// Such as "two are striped, one is solid".
std::string why_not_a_set(const Cards& cards, const std::vector<Attribute>& broken, Face face);

/// What an event means, in a sentence, or nothing if it needs no telling.
std::string event_words(const Event& event, const State& state, PlayerId me, Face face);

/// Who has won a game that is over.
std::string winner_words(const State& state);

/// Such as "settle, level 3".
std::string rules_words(const Settings& settings);
/// Such as "1:05".
std::string clock_words(Millis time);

/// The rules of this room, in a few short lines.
std::vector<std::string> rules_help(const Settings& settings, Face face);

/// What someone who knows only the plain game must be told before they pick a card.
std::vector<std::string> opening_tips(const Settings& settings);

}  // namespace tercet::console
