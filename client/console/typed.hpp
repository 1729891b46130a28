// The typed commands: every line of the plain mode, and what follows ':' on the screen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/console/session.hpp"

namespace tercet::console {

/// Does what a line says, or tells the player why not. A word that names a match's cards is a
/// claim, unless it follows a colon.
void obey(Session& session, std::string_view line);

/// The commands that have no key of their own on the screen.
std::vector<std::string> typed_help();

/// The table and the scores, as lines of words.
void tell_table(const Session& session);
void tell_scores(const Session& session);

/// Such as "2 of 6 found".
std::string found_words(const State& state);

/// What there is to say of a player besides their score, such as "away" or "42 ms".
std::string player_note(const Session& session, const Player& player);

}  // namespace tercet::console
