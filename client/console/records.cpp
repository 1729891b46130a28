#include "client/console/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "client/console/words.hpp"

namespace tercet::console {
namespace {

std::string time_words(std::int64_t ms) {
  return fmt::format("{}.{}", clock_words(Millis{ms}), ms / 100 % 10);
}

std::string word_for(const std::string& code) {
  static const std::map<std::string, std::string> words{
      {"played", "played"},
      {"scored", "scored"},
      {"away", "for time away"},
      {"wrong_claims", "for wrong claims"},
      {"lag", "for a slow connection"},
      {"fixed_deck", "the cards were not shuffled"},
      {"practice", "it was practice"},
      {"hint", "a hint was used"},
      {"pause", "it was paused"},
      {"unrated", "this room plays just for fun"},
      {"watched", "someone could have seen the cards first"},
      {"unfinished", "it was not played to its end"},
      {"latecomer", "you joined after the start"},
      {"left_early", "you left early"},
      {"program", "a program played it"},
      {"too_quick", "it was played faster than a person can"},
      {"players_changed", "the players changed on the way"},
      {"no_list", "there are no high scores for this kind of game"},
      {"not_first_try", "only your first try of the day is timed"}};
  return words.contains(code) ? words.at(code) : code;
}

void add_listing(std::vector<std::string>& lines, const Field& me) {
  const Field listed = me.at("listed");
  const bool is_time = listed.get("list") != "score";
  const auto amount = [&](std::int64_t value) {
    return is_time ? time_words(value) : std::to_string(value);
  };
  // Times are shown in tenths of a second.
  const std::int64_t least = is_time ? 100 : 1;
  std::string parts;
  for (const Field& part : listed.items("parts")) {
    const auto value = part.get<std::int64_t>("amount");
    if (std::abs(value) >= least)
      parts += fmt::format("{}{} {}",
                           parts.empty() ? (value < 0 ? "-" : "")
                           : value < 0   ? ", -"
                                         : ", +",
                           amount(std::abs(value)), word_for(part.get("kind")));
  }
  const auto figure = listed.get<std::int64_t>("figure");
  std::string line = fmt::format("{}: {}{}.", is_time ? "Time" : "Score", amount(figure),
                                 parts.find(',') == std::string::npos ? "" : " (" + parts + ")");
  if (me.find("best_before")) {
    const auto best = me.get<std::int64_t>("best_before");
    const std::int64_t gain = is_time ? best - figure : figure - best;
    line += gain >= least ? fmt::format(" A personal best, by {}!", amount(gain))
            : gain > 0    ? " A personal best!"
                          : fmt::format(" Your best is {}.", amount(best));
  } else if (me.has("best_before")) {
    line += " Your first, and so your best.";
  }
  if (me.has("week_rank")) line += fmt::format(" Number {} this week.", me.get<int>("week_rank"));
  lines.push_back(line);
}

void add_slowest_set(std::vector<std::string>& lines, const Field& replay, const Field& me,
                     Face face) {
  std::optional<Field> slowest;
  for (const Field& step : replay.items("steps")) {
    if (step.get("player") == me.get("id") &&
        (!slowest || step.get<double>("ms") > slowest->get<double>("ms")))
      slowest.emplace(step);
  }
  if (!slowest) return;
  const auto cards = slowest->get<Cards>("cards");
  lines.insert(lines.end(),
               {"", fmt::format("This took you longest, {:.1f} s: {}.",
                                slowest->get<double>("ms") / 1000, cards_words(cards, face))});
  if (cards.size() == 3 && !cards.front().has_dots())
    lines.push_back(how_to_spot(cards, cards_in(slowest->get<Slots>("table")), face));
}

std::string game_line(const Field& game) {
  const int players = game.get<int>("players");
  const std::string place = !game.find("place") ? "stopped"
                            : players <= 1
                                ? "solo"
                                : fmt::format("{} of {}", ordinal(game.get<int>("place")), players);
  std::string outcome = fmt::format("{:9} score {}", place, game.get<int>("score"));
  if (game.find("ms_per_set"))
    outcome += fmt::format(", {:.1f} s a set", game.get<double>("ms_per_set") / 1000);
  const std::string kind = game.get("kind");
  return fmt::format("  {:9}{:12} {}", kind.empty() || kind == "game" ? game.get("rules") : kind,
                     game.get("variant"), game.has("watched") ? "watched" : outcome);
}

}  // namespace

std::vector<std::string> list_lines(const Field& list) {
  std::vector<std::string> lines;
  for (const Field& item : list.items("items")) {
    const std::string figure =
        item.has("time_ms") ? time_words(item.get<std::int64_t>("time_ms"))
        : item.has("level") ? item.get("level")
                            : std::to_string(item.get<int>(item.has("score") ? "score" : "rating"));
    lines.push_back(fmt::format("{:>3} {:>9}  {}{}", item.get<int>("rank"), figure,
                                item.get("name"), item.has("you") ? " (you)" : ""));
  }
  if (lines.empty()) lines.emplace_back("Nobody is on this list yet.");
  return lines;
}

std::vector<std::string> own_record(const Client& client) {
  if (client.identity->token().empty()) return {"You have not played here yet."};
  const Fetched me = client.get("/v1/me");
  std::vector<std::string> lines{me.body().get("name")};
  for (const Field& each : me.body().items("standings")) {
    std::string& line = lines.emplace_back(fmt::format("  {:12}", each.get("variant")));
    if (each.find("rating"))
      line +=
          fmt::format(" rated {} after {} games.", each.get<int>("rating"), each.get<int>("games"));
    if (each.find("ladder")) line += fmt::format(" Has beaten level {}.", each.get("ladder"));
  }
  lines.emplace_back();
  const Fetched games = client.get("/v1/me/games?limit=12");
  for (const Field& game : games.body().items("items")) lines.push_back(game_line(game));
  return lines;
}

std::vector<std::string> lessons_of(const Field& replay, Face face) {
  std::vector<std::string> lines;
  for (const Field& me : replay.items("players")) {
    if (!me.has("you")) continue;
    if (me.has("listed")) add_listing(lines, me);
    if (me.has("ladder_step"))
      lines.push_back(fmt::format("Level {} beaten for the first time!", me.get("ladder_step")));
    const auto rating = me.find("rating");
    if (rating) {
      const int after = rating->get<int>("after");
      lines.push_back(fmt::format("Your rating is {}{}.", after,
                                  rating->find("before")
                                      ? fmt::format(" ({:+})", after - rating->get<int>("before"))
                                      : ""));
    }
    auto reasons = me.get<std::vector<std::string>>("not_counted");
    // A game between people has a rating in place of high scores, which needs no excuse.
    if (rating) std::erase(reasons, "no_list");
    std::ranges::transform(reasons, reasons.begin(), word_for);
    if (!reasons.empty())
      lines.push_back(fmt::format("{}: {}.",
                                  rating ? "Not in the high scores" : "This game does not count",
                                  fmt::join(reasons, "; ")));
    add_slowest_set(lines, replay, me, face);
  }
  return lines;
}

std::vector<std::string> history_lines(const Field& history, const std::string& base_url) {
  std::vector<std::string> tally;
  for (const Field& each : history.items("tally"))
    tally.push_back(fmt::format("{} {} of {}", each.get("name"), each.get<int>("wins"),
                                each.get<int>("games")));
  const std::vector<Field> rounds = history.items("items");
  if (rounds.empty()) return {"No game has been played here yet."};
  const std::vector<Field> players = rounds.front().items("players");
  const std::string game = players.empty() ? "" : players.front().get("game");
  return {fmt::format("Wins: {}.", fmt::join(tally, ", ")),
          game.empty() ? "" : fmt::format("The last game: {}/g/{}", base_url, game)};
}

bool takes_more_cards(const Client& client, const std::string& variant) {
  return std::ranges::any_of(
      client.get("/v1/variants").body().items("items"), [&](const Field& item) {
        return item.get("variant") == variant && item.get<bool>("more_cards");
      });
}

}  // namespace tercet::console
