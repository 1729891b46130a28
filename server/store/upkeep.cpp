#include "server/store/upkeep.hpp"

#include <fmt/format.h>

#include "server/store/schema.hpp"

namespace tercet {
namespace {

/// Few enough that the games waiting to commit do not notice.
constexpr std::int64_t expired_at_once = 50;
constexpr std::size_t rows_between_reports = 10'000;

std::string insert_statement(std::string_view table, std::size_t columns) {
  std::string sql = fmt::format("INSERT INTO {} VALUES ($1", table);
  for (std::size_t column = 2; column <= columns; ++column) sql += fmt::format(", ${}", column);
  return sql + ")";
}

void copy_table(Database& from, Database& to, std::string_view table, std::size_t total,
                const CopyProgress& progress) {
  if (to.any(fmt::format("SELECT 1 FROM {} LIMIT 1", table))) {
    throw StoreError("the database to copy into is not empty");
  }
  std::size_t done = 0;
  from.run(fmt::format("SELECT * FROM {}", table), {}, [&](Row row) {
    to.execute(insert_statement(table, row.size()), row, {});
    if (++done % rows_between_reports == 0 && done < total) progress(table, done, total);
  });
  progress(table, done, total);
}

}  // namespace

void forget_person(Database& db, PersonId person, Time now) {
  db.transact([&] {
    db.run("DELETE FROM people WHERE id = $1", {person});
    db.run("INSERT INTO forgotten (deleted_at, person) VALUES ($1, $2) ON CONFLICT DO NOTHING",
           {now, person});
    db.run("UPDATE results SET person = NULL, name = '' WHERE person = $1", {person});
    db.run("DELETE FROM puzzle_tries WHERE person = $1", {person});
    remove_scores(db, person, std::nullopt);
  });
}

bool close_room(Database& db, const std::string& room) {
  return db.run("DELETE FROM rooms WHERE name = $1", {room}) > 0;
}

bool set_banned(Database& db, PersonId person, std::optional<Time> since) {
  return db.run("UPDATE people SET banned_at = $2 WHERE id = $1", {person, since}) > 0;
}

bool hide_name(Database& db, PersonId person) {
  return db.run("UPDATE people SET hidden = 1 WHERE id = $1", {person}) > 0;
}

bool remove_scores(Database& db, PersonId person, std::optional<GameId> game) {
  if (game) return db.run("DELETE FROM bests WHERE person = $1 AND game = $2", {person, *game}) > 0;
  const auto bests = db.run("DELETE FROM bests WHERE person = $1", {person});
  return bests + db.run("DELETE FROM standings WHERE person = $1", {person}) > 0;
}

std::vector<Person> search_people(Database& db, std::string_view text) {
  return db.all(
      "SELECT id, name FROM people WHERE lower(name) LIKE lower($1)"
      " ORDER BY seen_at DESC LIMIT 50",
      {fmt::format("%{}%", text)}, [](Row row) {
        return Person{row[0].as<PersonId>(), row[1].text()};
      });
}

bool expire_some(Database& db, Time cutoff, Time now) {
  // Found before the transaction, so that a long search holds up no game.
  const auto to_id = [](Row row) { return row[0].as<std::int64_t>(); };
  const auto games =
      db.all("SELECT id FROM games WHERE ended_at < $1 LIMIT $2", {cutoff, expired_at_once}, to_id);
  const auto people = db.all(
      "SELECT id FROM people p WHERE seen_at < $1 AND banned_at IS NULL"
      " AND NOT EXISTS (SELECT 1 FROM bests WHERE person = p.id)"
      " AND NOT EXISTS (SELECT 1 FROM standings WHERE person = p.id) LIMIT $2",
      {cutoff, expired_at_once}, to_id);
  std::int64_t rooms = 0;
  db.transact([&] {
    for (const std::int64_t game : games) {
      db.run("DELETE FROM results WHERE game = $1", {game});
      db.run("DELETE FROM games WHERE id = $1", {game});
    }
    for (const std::int64_t person : people) {
      db.run("DELETE FROM people WHERE id = $1 AND seen_at < $2", {person, cutoff});
      db.run("DELETE FROM puzzle_tries WHERE person = $1", {person});
    }
    db.run("DELETE FROM nodes WHERE seen_at < $1", {now - std::chrono::days{1}});
    db.run("DELETE FROM forgotten WHERE deleted_at < $1", {cutoff - std::chrono::days{1}});
    rooms = db.run(
        "DELETE FROM rooms WHERE name IN (SELECT name FROM rooms r WHERE used_at < $1"
        " AND NOT EXISTS (SELECT 1 FROM nodes WHERE id = r.owner) LIMIT $2)",
        {cutoff, expired_at_once});
  });
  return std::max({rooms, std::ssize(games), std::ssize(people)}) == expired_at_once;
}

void copy_all(Database& from, Database& to, const CopyProgress& progress) {
  from.run("BEGIN");
  // Counted first, since the other database will not stand a long silence within a transaction.
  std::vector<std::size_t> totals;
  for (const std::string_view table : data_tables) {
    from.run(fmt::format("SELECT count(*) FROM {}", table), {},
             [&](Row row) { totals.push_back(row[0].as<std::size_t>()); });
  }
  to.transact([&] {
    for (std::size_t i = 0; i < data_tables.size(); ++i) {
      copy_table(from, to, data_tables.at(i), totals.at(i), progress);
    }
  });
  from.roll_back();
}

}  // namespace tercet
