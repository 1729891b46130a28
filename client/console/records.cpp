#include "client/console/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "client/console/words.hpp"
#include "client/link/fetch.hpp"

namespace tercet::console {
namespace {

using Json = nlohmann::json;

std::string time_words(std::int64_t ms) {
  return fmt::format("{}.{}", clock_words(Millis{ms}), ms / 100 % 10);
}

std::string word_for(const std::string& code) {
  static const std::map<std::string, std::string> words{
      {"played", "played"},
      {"scored", "scored"},
      {"away", "for time away"},
      {"wrong_claims", "for wrong claims"},
      {"lag", "for lag"},
      {"fixed_deck", "the deck was not shuffled"},
      {"practice", "it was practice"},
      {"hint", "it had hints"},
      {"pause", "it was paused"},
      {"unrated", "the room is not rated"},
      {"watched", "you could have watched the deal"},
      {"unfinished", "it was not finished"},
      {"latecomer", "you joined after it began"},
      {"left_early", "you left it"},
      {"program", "you are a program"},
      {"too_quick", "the sets came quicker than eyes can find them"},
      {"players_changed", "someone came or went"},
      {"no_list", "no list uses these settings"},
      {"not_first_try", "it was not your first try"}};
  return words.contains(code) ? words.at(code) : code;
}

void add_listing(std::vector<std::string>& lines, const Json& me) {
  const Json& listed = me.at("listed");
  const bool is_time = listed.at("list") != "score";
  const auto amount = [&](std::int64_t value) {
    return is_time ? time_words(value) : std::to_string(value);
  };
  // Times are shown in tenths of a second.
  const std::int64_t least = is_time ? 100 : 1;
  std::string parts;
  for (const Json& part : listed.at("parts")) {
    const std::int64_t value = part.at("amount");
    if (std::abs(value) >= least)
      parts += fmt::format("{}{} {}",
                           parts.empty() ? (value < 0 ? "-" : "")
                           : value < 0   ? ", -"
                                         : ", +",
                           amount(std::abs(value)), word_for(part.at("kind")));
  }
  const std::int64_t figure = listed.at("figure");
  std::string line = fmt::format("On the list: {}{}.", amount(figure),
                                 parts.find(',') == std::string::npos ? "" : " (" + parts + ")");
  if (const auto best = me.find("best_before"); best != me.end()) {
    const std::int64_t gain =
        best->is_null() ? 0 : (figure - best->get<std::int64_t>()) * (is_time ? -1 : 1);
    line += best->is_null() ? " Your first, and so your best."
            : gain >= least ? fmt::format(" A personal best, by {}!", amount(gain))
            : gain > 0      ? " A personal best, by a hair!"
                            : fmt::format(" Your best is {}.", amount(*best));
  }
  if (me.contains("week_rank"))
    line += fmt::format(" You are {} this week.", ordinal(me.at("week_rank")));
  lines.push_back(line);
}

}  // namespace

std::vector<std::string> list_lines(const Json& list) {
  std::vector<std::string> lines;
  for (const Json& item : list.at("items")) {
    const std::string figure = item.contains("time_ms") ? time_words(item.at("time_ms"))
                               : item.contains("level")
                                   ? item.value("level", "")
                                   : std::to_string(item.value("score", item.value("rating", 0)));
    lines.push_back(fmt::format("{:>3} {:>9}  {}{}", item.value("rank", 0), figure,
                                item.value("name", ""), item.contains("you") ? " (you)" : ""));
  }
  if (lines.empty()) lines.emplace_back("Nobody is on this list yet.");
  return lines;
}

std::vector<std::string> own_record(const ServerAddress& server, const std::string& token) {
  if (token.empty()) return {"You have not played here yet."};
  const Json me = fetch_ok(server, "/v1/me", token);
  std::vector<std::string> lines{me.at("name")};
  for (const Json& each : me.at("standings")) {
    std::string& line = lines.emplace_back(fmt::format("  {:12}", each.value("variant", "")));
    if (!each.at("rating").is_null())
      line +=
          fmt::format(" rated {} after {} games.", each.value("rating", 0), each.value("games", 0));
    if (!each.at("ladder").is_null())
      line += fmt::format(" Has beaten level {}.", each.value("ladder", ""));
  }
  lines.emplace_back();
  const Json games = fetch_ok(server, "/v1/me/games?limit=12", token);
  for (const Json& game : games.at("items")) {
    const std::string kind =
        game.value("kind", "game") == "game" ? game.value("rules", "") : game.value("kind", "");
    const std::string place =
        game.value("players", 1) == 1
            ? "solo"
            : fmt::format("{} of {}", ordinal(game.at("place")), game.value("players", 0));
    const std::string pace =
        game.at("ms_per_set").is_null()
            ? ""
            : fmt::format(", {:.1f} s a set", game.value("ms_per_set", 0.0) / 1000);
    lines.push_back(
        fmt::format("  {:9}{:12} {}", kind, game.value("variant", ""),
                    game.contains("watched")
                        ? "watched"
                        : fmt::format("{:9} score {}{}", place, game.value("score", 0), pace)));
  }
  return lines;
}

std::vector<std::string> game_effect(const ServerAddress& server, const std::string& token,
                                     GameId game) {
  const Json replay = fetch_ok(server, "/v1/games/" + to_string(game), token);
  std::vector<std::string> lines;
  for (const Json& me : replay.at("players")) {
    if (!me.contains("you")) continue;
    if (me.contains("listed")) add_listing(lines, me);
    if (const auto rating = me.find("rating"); rating != me.end()) {
      const int after = rating->at("after");
      lines.push_back(
          fmt::format("Your rating is {}{}.", after,
                      rating->at("before").is_null()
                          ? ""
                          : fmt::format(" ({:+})", after - rating->value("before", 0))));
    }
    std::vector<std::string> reasons = me.value("not_counted", std::vector<std::string>{});
    std::ranges::transform(reasons, reasons.begin(), word_for);
    if (!reasons.empty())
      lines.push_back(fmt::format("It does not count: {}.", fmt::join(reasons, "; ")));
  }
  return lines;
}

std::vector<std::string> room_history(const ServerAddress& server, const std::string& token,
                                      const std::string& room) {
  const Json history = fetch_ok(server, fmt::format("/v1/rooms/{}/history?limit=1", room), token);
  std::vector<std::string> tally;
  for (const Json& each : history.at("tally"))
    tally.push_back(fmt::format("{} {} of {}", each.value("name", ""), each.value("wins", 0),
                                each.value("games", 0)));
  if (history.at("items").empty()) return {"No game has been played here yet."};
  const Json& game = history.at("items").at(0).at("players").at(0).at("game");
  return {fmt::format("Wins: {}.", fmt::join(tally, ", ")),
          game.is_null()
              ? ""
              : fmt::format("The last game: {}/g/{}", server.url(), game.get<std::string>())};
}

bool takes_more_cards(const ServerAddress& server, const std::string& token,
                      const std::string& variant) {
  const Json variants = fetch_ok(server, "/v1/variants", token);
  const Json& items = variants.at("items");
  return std::any_of(items.begin(), items.end(), [&](const Json& item) {
    return item.at("variant") == variant && item.at("more_cards") == true;
  });
}

}  // namespace tercet::console
