#include <fmt/format.h>

#include "server/http/api.hpp"
#include "server/hub/codec.hpp"
#include "server/room/ranking.hpp"
#include "server/store/history.hpp"

namespace tercet::api {
namespace {

void write_holder(JsonWriter& json, std::size_t rank, const Person& person, PersonId viewer) {
  json.field("rank", rank);
  json.field("player", person.id);
  json.field("name", person.name);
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
  if (board.level == Level::tutorial) {
    throw Failure{Status::bad_request, "\"level\" cannot be tutorial, which has no list."};
  }
  return board;
}

HttpResponse rankings(const Call& call, auto list, auto write_rest) {
  const Variant variant = call.choice("variant", Variant::standard);
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](Page page) { return list(call.db, variant, page); },
        [&](const Ranking& ranking, std::size_t rank) {
          write_holder(json, rank, ranking.person, viewer);
          write_rest(json, ranking);
        });
  });
}

std::string date_of(Day day) {
  const std::chrono::year_month_day date{day};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace

HttpResponse rooms(const Call& call) {
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](Page page) { return list_public_rooms(call.db, call.now, page); },
        [&](const NamedBlob& room, std::size_t) {
          const Advert advert = unpack_advert(room.bytes);
          json.field("room", room.name);
          json.field("rules", advert.rules);
          json.field("variant", advert.variant);
          json.field("phase", advert.phase);
          json.field("host_name", advert.host_name);
          json.field("players", advert.players);
        });
  });
}

HttpResponse scores(const Call& call) {
  const Board board = board_asked_for(call);
  const bool weekly = call.choice("period", name_list("all", "week")) == 1;
  const std::int64_t period = weekly ? week_number(call.now) : all_time;
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](Page page) { return list_bests(call.db, board.key(), period, page); },
        [&](const Best& best, std::size_t rank) {
          write_holder(json, rank, best.person, viewer);
          board.is_timed() ? json.field("time_ms", best.cost) : json.field("score", -best.cost);
          json.field("played_at", best.played);
          if (best.in_public || best.person.id == viewer) json.field("game", best.game);
        });
  });
}

HttpResponse ratings(const Call& call) {
  return rankings(call, list_ratings, [](JsonWriter& json, const Ranking& ranking) {
    json.field("rating", ranking.rating);
    json.field("games", ranking.games);
  });
}

HttpResponse ladder(const Call& call) {
  return rankings(call, list_ladder, [](JsonWriter& json, const Ranking& ranking) {
    json.field("level", ranking.ladder);
  });
}

HttpResponse daily(const Call& call) {
  const Day today = floor<std::chrono::days>(call.now);
  const PersonId viewer = call.viewer().id;
  return document([&](JsonWriter& json) {
    json.field("day", date_of(today));
    json.field("ends_at", Time{today + std::chrono::days{1}});
    call.write_page(
        json, [&](Page page) { return list_bests(call.db, daily_board, day_number(today), page); },
        [&](const Best& best, std::size_t rank) {
          write_holder(json, rank, best.person, viewer);
          json.field("time_ms", best.cost);
        });
    if (viewer == PersonId::nobody) return;
    const PuzzleProgress progress = puzzle_progress(call.db, viewer, daily_board, today);
    json.object("you", [&] {
      const auto& best = progress.best;
      json.field("streak", progress.streak);
      json.field("room", progress.room);
      json.field("time_ms", best ? std::optional{best->cost} : std::nullopt);
      json.field("game", best ? std::optional{best->game} : std::nullopt);
    });
  });
}

}  // namespace tercet::api
