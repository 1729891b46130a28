// The lists of scores, times and ratings.

#include "server/http/handlers.hpp"
#include "server/records/daily.hpp"

namespace tercet::api {
namespace {

void write_holder(JsonWriter& json, std::size_t rank, const Person& person, PersonId viewer) {
  json.field("rank", rank);
  json.field("player", person.id);
  json.field("name", person.name);
  json.optional("profile", person.is_public);
  json.optional("you", person.id == viewer);
}

Board board_asked_for(const Call& call) {
  const Board board{.rules = call.choice("rules", Rules::settle),
                    .variant = call.choice("variant", Variant::standard),
                    .against_computer = call.choice("mode", name_list("solo", "computer")) == 1,
                    .level = call.choice("level", Level::beginner)};
  if (board.is_timed() && board.against_computer) {
    throw Failure{Status::bad_request, "\"mode\" must be solo for the classic rules."};
  }
  if (board.level == Level::tutorial || board.level == Level::rival) {
    throw Failure{Status::bad_request,
                  fmt::format("\"level\" cannot be {}, which has no list.", name_of(board.level))};
  }
  return board;
}

HttpResponse rankings(const Call& call, auto list, auto cursor, auto write_rest) {
  const Variant variant = call.choice("variant", Variant::standard);
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](const Page& page) { return list(call.db, variant, page); }, cursor,
        [&](const Ranking& ranking, std::size_t rank) {
          write_holder(json, rank, ranking.person, viewer);
          write_rest(json, ranking);
        });
  });
}

std::string after_best(const Best& last) {
  return cursor_of(last.cost, last.played.time_since_epoch().count(), last.person.id);
}

std::string_view state_of(const PuzzleProgress& progress) {
  if (progress.best) return "done";
  if (!progress.first_try) return "none";
  return progress.first_try->open ? "open" : "lost";
}

}  // namespace

HttpResponse scores(const Call& call) {
  const Board board = board_asked_for(call);
  const bool weekly = call.choice("period", name_list("all", "week")) == 1;
  const std::int64_t period = weekly ? week_number(call.now) : all_time;
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](const Page& page) { return list_bests(call.db, board.key(), period, page); },
        after_best,
        [&](const Best& best, std::size_t rank) {
          write_holder(json, rank, best.person, viewer);
          board.is_timed() ? json.field("time_ms", best.cost) : json.field("score", -best.cost);
          json.field("played_at", best.played);
          if (best.in_public || best.person.id == viewer) json.field("game", best.game);
        });
  });
}

HttpResponse ratings(const Call& call) {
  return rankings(
      call, list_ratings,
      [](const Ranking& last) { return cursor_of(last.rating.value_or(0), last.person.id); },
      [](JsonWriter& json, const Ranking& ranking) {
        json.field("rating", ranking.rating);
        json.field("games", ranking.games);
      });
}

HttpResponse ladder(const Call& call) {
  return rankings(
      call, list_ladder,
      [](const Ranking& last) {
        return cursor_of(last.ladder.value_or(Level{}), last.ladder_at.value_or(0), last.person.id);
      },
      [](JsonWriter& json, const Ranking& ranking) { json.field("level", ranking.ladder); });
}

HttpResponse daily(const Call& call) {
  const Day today = floor<std::chrono::days>(call.now);
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    json.field("day", today);
    json.field("ends_at", Time{today + std::chrono::days{1}});
    json.field("ends_in_ms", Time{today + std::chrono::days{1}} - call.now);
    call.write_page(
        json,
        [&](const Page& page) { return list_bests(call.db, daily_board, day_number(today), page); },
        after_best,
        [&](const Best& best, std::size_t rank) {
          write_holder(json, rank, best.person, viewer);
          json.field("time_ms", best.cost);
        });
    if (viewer == PersonId::nobody) return;
    const PuzzleProgress progress = puzzle_progress(call.db, viewer, today);
    json.object("you", [&] {
      const auto& best = progress.best;
      json.field("streak", progress.streak);
      json.field("room",
                 progress.first_try ? std::optional{progress.first_try->room} : std::nullopt);
      json.field("try", state_of(progress));
      json.field("time_ms", best ? std::optional{best->cost} : std::nullopt);
      json.field("game", best ? std::optional{best->game} : std::nullopt);
    });
  });
}

}  // namespace tercet::api
