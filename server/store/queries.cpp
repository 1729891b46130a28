#include "server/store/queries.hpp"

#include <fmt/format.h>

#include "server/store/history.hpp"

namespace tercet {
namespace {

/// A table with a row for each person on each of its lists.
struct Lists {
  std::string_view table;
  std::string_view columns;

  [[nodiscard]] std::string select(std::string_view where) const {
    return fmt::format("SELECT id, name, {} FROM {} JOIN people ON id = person WHERE {}", columns,
                       table, where);
  }

  /// The page with the limit $1 and the offset $2. It is found in an index alone, so that the rows
  /// before it cost little; CROSS JOIN makes SQLite start from there.
  [[nodiscard]] std::string select_page(std::string_view list, std::string_view order) const {
    return fmt::format(
        "SELECT id, name, {0} FROM (SELECT person AS chosen FROM {1} WHERE {2}"
        " AND person NOT IN (SELECT id FROM people WHERE hidden = 1 OR banned_at IS NOT NULL)"
        " ORDER BY {3}, person LIMIT $1 OFFSET $2) AS page CROSS JOIN {1} CROSS JOIN people"
        " WHERE {2} AND person = chosen AND id = chosen ORDER BY {3}, person",
        columns, table, list, order);
  }
};

constexpr Lists score_lists{"bests", "cost, game, played_at, in_public"};
constexpr Lists ranking_lists{"standings", "variant, rating, games, ladder"};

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
  const std::string list = fmt::format("variant = $3 AND {} IS NOT NULL", column);
  return db.all(ranking_lists.select_page(list, order), {page.limit, page.offset, name_of(variant)},
                to_ranking);
}

}  // namespace

std::optional<Person> find_person(Database& db, const Credential& credential) {
  return db.one("SELECT id, name FROM people WHERE id = $1 AND token_hash = $2",
                {credential.person, Blob{credential.hash}}, to_person);
}

std::vector<Best> list_bests(Database& db, std::string_view board, std::int64_t period, Page page) {
  return db.all(score_lists.select_page("board = $3 AND period = $4", "cost, played_at"),
                {page.limit, page.offset, board, period}, to_best);
}

std::vector<Ranking> list_ratings(Database& db, Variant variant, Page page) {
  return list_rankings(db, variant, "rating", "rating DESC", page);
}

std::vector<Ranking> list_ladder(Database& db, Variant variant, Page page) {
  return list_rankings(db, variant, "ladder", "ladder DESC, ladder_at", page);
}

std::vector<Ranking> rankings_of(Database& db, PersonId person) {
  return db.all(ranking_lists.select("person = $1 ORDER BY variant"), {person}, to_ranking);
}

PuzzleProgress puzzle_progress(Database& db, PersonId person, std::string_view board, Day today) {
  const std::int64_t day = day_number(today);
  PuzzleProgress progress{
      .room = db.one("SELECT room FROM puzzle_tries WHERE person = $1 AND day = $2", {person, day},
                     first_text),
      .best = db.one(score_lists.select("person = $1 AND board = $2 AND period = $3"),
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
