// What the server's HTTP routes say, in words. Each function throws an error that is fit to show.
#pragma once

#include <string>
#include <vector>

#include "client/console/app.hpp"
#include "client/console/card_words.hpp"

namespace tercet::console {

/// Any list of scores, times, ratings or levels.
std::vector<std::string> list_lines(const Field& list);
std::vector<std::string> own_record(const Client& client);
/// What a game did for its player or why it did nothing, and the set that took them longest.
std::vector<std::string> lessons_of(const Field& replay, Face face);
std::vector<std::string> history_lines(const Field& history, const std::string& base_url);
bool takes_more_cards(const Client& client, const std::string& variant);

}  // namespace tercet::console
