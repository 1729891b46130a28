#include "server/store/queries.hpp"

#include <fmt/format.h>

#include "server/store/history.hpp"

namespace tercet {
namespace {

constexpr std::string_view select_bests =
    "SELECT p.id, p.name, b.cost, b.game, b.played_at, b.in_public"
    " FROM bests b JOIN people p ON p.id = b.person";
constexpr std::string_view select_rankings =
    "SELECT p.id, p.name, s.variant, s.rating, s.games, s.ladder"
    " FROM standings s JOIN people p ON p.id = s.person";
constexpr std::string_view fit_to_list = "p.hidden = 0 AND p.banned_at IS NULL";

Person to_person(Row row) {
  return {row[0].maybe<PersonId>().value_or(PersonId::nobody), row[1].text()};
}

Best to_best(Row row) {
  return {to_person(row), row[2].as<std::int64_t>(), row[3].as<GameId>(), row[4].time(),
          row[5].as<bool>()};
}

Ranking to_ranking(Row row) {
  return {to_person(row), row[2].text(), row[3].maybe<std::int64_t>(), row[4].as<std::int64_t>(),
          row[5].maybe<Level>()};
}

NamedBlob to_named_blob(Row row) { return {row[0].text(), row[1].text()}; }

std::vector<Ranking> list_rankings(Database& db, Variant variant, std::string_view column,
                                   std::string_view order, Page page) {
  return db.all(fmt::format("{} WHERE s.variant = $1 AND {} IS NOT NULL AND {}"
                            " ORDER BY {}, s.person LIMIT $2 OFFSET $3",
                            select_rankings, column, fit_to_list, order),
                {name_of(variant), page.limit, page.offset}, to_ranking);
}

}  // namespace

std::optional<Person> find_person(Database& db, const Credential& credential) {
  return db.one("SELECT id, name FROM people WHERE id = $1 AND token_hash = $2",
                {credential.person, Blob{credential.hash}}, to_person);
}

std::vector<Best> list_bests(Database& db, std::string_view board, std::int64_t period, Page page) {
  return db.all(fmt::format("{} WHERE b.board = $1 AND b.period = $2 AND {}"
                            " ORDER BY b.cost, b.played_at, b.person LIMIT $3 OFFSET $4",
                            select_bests, fit_to_list),
                {board, period, page.limit, page.offset}, to_best);
}

std::vector<Ranking> list_ratings(Database& db, Variant variant, Page page) {
  return list_rankings(db, variant, "s.rating", "s.rating DESC", page);
}

std::vector<Ranking> list_ladder(Database& db, Variant variant, Page page) {
  return list_rankings(db, variant, "s.ladder", "s.ladder DESC, s.ladder_at", page);
}

std::vector<Ranking> rankings_of(Database& db, PersonId person) {
  return db.all(fmt::format("{} WHERE s.person = $1 ORDER BY s.variant", select_rankings), {person},
                to_ranking);
}

PuzzleProgress puzzle_progress(Database& db, PersonId person, std::string_view board, Day today) {
  const std::int64_t day = day_number(today);
  PuzzleProgress progress{
      .room = db.one("SELECT room FROM puzzle_tries WHERE person = $1 AND day = $2", {person, day},
                     first_text),
      .best = db.one(
          fmt::format("{} WHERE b.person = $1 AND b.board = $2 AND b.period = $3", select_bests),
          {person, board, day}, to_best)};
  // A streak is not broken while today's puzzle can still be done.
  const std::int64_t last = progress.best ? day : day - 1;
  db.run("SELECT period FROM bests WHERE person = $1 AND board = $2 ORDER BY period DESC",
         {person, board}, [&](Row row) {
           if (row[0].as<std::int64_t>() == last - progress.streak) ++progress.streak;
         });
  return progress;
}

std::optional<StoredGame> find_game(Database& db, GameId id) {
  auto record = db.one("SELECT record FROM games WHERE id = $1", {id}, first_text);
  if (!record) return std::nullopt;
  return StoredGame{
      std::move(*record),
      db.all("SELECT person, name FROM results WHERE game = $1 ORDER BY seat", {id}, to_person)};
}

std::vector<GameId> games_of(Database& db, PersonId person, Page page) {
  return db.all(
      "SELECT game FROM results WHERE person = $1"
      " ORDER BY ended_at DESC, game DESC LIMIT $2 OFFSET $3",
      {person, page.limit, page.offset}, [](Row row) { return row[0].as<GameId>(); });
}

std::vector<NamedBlob> list_public_rooms(Database& db, Time now, Page page) {
  return db.all(
      "SELECT r.name, r.advert FROM rooms r WHERE r.advert IS NOT NULL"
      " AND EXISTS (SELECT n.id FROM nodes n WHERE n.id = r.owner AND n.seen_at > $1)"
      " ORDER BY r.name LIMIT $2 OFFSET $3",
      {now - node_lifetime, page.limit, page.offset}, to_named_blob);
}

std::vector<NamedBlob> list_open_rooms(Database& db, Time now) {
  return db.all(
      "SELECT r.name, r.snapshot FROM nodes n JOIN rooms r ON r.owner = n.id"
      " WHERE n.seen_at > $1 ORDER BY r.name",
      {now - node_lifetime}, to_named_blob);
}

}  // namespace tercet
