// What the server's HTTP routes say, in words. Each function throws an error that is fit to show.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "client/link/server_address.hpp"
#include "common/ids.hpp"

namespace tercet::console {

/// Any list of scores, times, ratings or levels.
std::vector<std::string> list_lines(const nlohmann::json& list);
std::vector<std::string> own_record(const ServerAddress& server, const std::string& token);
/// What a game did for its player, or why it did nothing.
std::vector<std::string> game_effect(const ServerAddress& server, const std::string& token,
                                     GameId game);
std::vector<std::string> room_history(const ServerAddress& server, const std::string& token,
                                      const std::string& room);
bool takes_more_cards(const ServerAddress& server, const std::string& token,
                      const std::string& variant);

}  // namespace tercet::console
