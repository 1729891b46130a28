#include "server/records/retention.hpp"

#include <fmt/format.h>

#include "server/records/lists.hpp"
#include "server/records/ranking.hpp"

namespace tercet {
namespace {

/// Few enough that the games waiting to commit do not notice.
constexpr std::int64_t expired_at_once = 50;

constexpr std::chrono::days reports_last{30};

struct BestKey {
  PersonId person;
  std::string board;
  std::int64_t period;
};

/// Of weeks that are past, and of days that no streak still reaches back to.
std::vector<BestKey> old_bests(Database& db, Time cutoff, Time now) {
  return db.all(
      "SELECT person, board, period FROM bests b WHERE period <> 0 AND played_at < $1 AND CASE "
      "WHEN board = $3"
      " THEN NOT EXISTS (SELECT 1 FROM bests WHERE person = b.person AND board = $3 AND period >= "
      "$4)"
      " ELSE period < $5 END LIMIT $2",
      {cutoff, expired_at_once, daily_board, day_number(floor<std::chrono::days>(now)) - 1,
       week_number(now)},
      [](Row row) {
        return BestKey{row[0].as<PersonId>(), row[1].text(), row[2].as<std::int64_t>()};
      });
}

/// Between the lists' tables and their twins, by the starts of their names. Where both have a row,
/// the better time stays, or the longer record.
bool move_scores(Database& db, PersonId person, std::optional<GameId> game, std::string_view from,
                 std::string_view to) {
  const auto move = [&](std::string_view table, std::string_view which, std::string_view conflict,
                        Parameters parameters) {
    db.later(
        fmt::format("INSERT INTO {0}{2} AS kept SELECT * FROM {1}{2} WHERE {3} ON CONFLICT {4}", to,
                    from, table, which, conflict),
        parameters);
    return db.run(fmt::format("DELETE FROM {}{} WHERE {}", from, table, which), parameters) > 0;
  };
  constexpr std::string_view better =
      "(person, board, period) DO UPDATE SET (cost, game, played_at, in_public) = (excluded.cost,"
      " excluded.game, excluded.played_at, excluded.in_public) WHERE excluded.cost < kept.cost";
  constexpr std::string_view longer =
      "(person, variant) DO UPDATE SET (mu, sigma, rating, games, ladder, ladder_at) = "
      "(excluded.mu,"
      " excluded.sigma, excluded.rating, excluded.games, excluded.ladder, excluded.ladder_at)"
      " WHERE excluded.games >= kept.games";
  if (game) return move("bests", "person = $1 AND game = $2", better, {person, *game});
  const bool had_bests = move("bests", "person = $1", better, {person});
  return move("standings", "person = $1", longer, {person}) || had_bests;
}

void delete_scores(Database& db, PersonId person) {
  for (const char* table : {"bests", "standings", "removed_bests", "removed_standings"})
    db.later(fmt::format("DELETE FROM {} WHERE person = $1", table), {person});
}

void delete_reports(Database& db, std::string_view condition, Value value) {
  db.later(fmt::format("DELETE FROM report_lines WHERE report IN (SELECT id FROM reports WHERE {})",
                       condition),
           {value});
  db.later(fmt::format("DELETE FROM reports WHERE {}", condition), {value});
}

}  // namespace

void forget_person(Database& db, PersonId person, Time now) {
  db.transact([&] {
    delete_person(db, person, now);
    db.later("UPDATE results SET person = NULL, name = '' WHERE person = $1", {person});
    db.later("DELETE FROM puzzle_tries WHERE person = $1", {person});
    delete_reports(db, "accused = $1", person);
    db.later("DELETE FROM report_lines WHERE person = $1", {person});
    delete_scores(db, person);
  });
}

bool remove_scores(Database& db, PersonId person, std::optional<GameId> game) {
  return move_scores(db, person, game, "", "removed_");
}

bool restore_scores(Database& db, PersonId person, std::optional<GameId> game) {
  return move_scores(db, person, game, "removed_", "");
}

bool expire_some(Database& db, Time cutoff, Time now) {
  // Found before the transaction, so that a long search holds up no game.

  const auto games = db.all("SELECT id FROM games WHERE ended_at < $1 LIMIT $2",
                            {cutoff, expired_at_once}, first_number);
  const auto bests = old_bests(db, cutoff, now);
  const auto people = db.all(
      "SELECT id FROM people p WHERE seen_at < $1 AND banned_at IS NULL"
      " AND NOT EXISTS (SELECT 1 FROM bests WHERE person = p.id) AND NOT EXISTS (SELECT 1 FROM "
      "standings"
      " WHERE person = p.id AND (rating IS NOT NULL OR ladder IS NOT NULL))"
      " AND NOT EXISTS (SELECT 1 FROM members m JOIN rooms r ON r.name = m.room JOIN nodes n ON "
      "n.id = r.node WHERE m.person = p.id) LIMIT $2",
      {cutoff, expired_at_once}, first_number);
  const std::int64_t last_old_day = day_number(floor<std::chrono::days>(cutoff)) - 1;
  std::vector<std::string> rooms;
  db.transact([&] {
    for (const std::int64_t game : games) {
      db.later("DELETE FROM results WHERE game = $1", {game});
      db.later("DELETE FROM games WHERE id = $1", {game});
    }
    for (const BestKey& best : bests) {
      db.later("DELETE FROM bests WHERE person = $1 AND board = $2 AND period = $3",
               {best.person, best.board, best.period});
    }
    for (const std::int64_t person : people) {
      if (db.run("DELETE FROM people WHERE id = $1 AND seen_at < $2", {person, cutoff}) == 0)
        continue;
      delete_scores(db, PersonId{person});
      db.later("DELETE FROM members WHERE person = $1", {person});
    }
    delete_reports(db, "filed_at < $1", now - reports_last);
    db.later("DELETE FROM actions WHERE done_at < $1", {cutoff});
    db.later("DELETE FROM nodes WHERE seen_at < $1", {now - std::chrono::days{1}});
    db.later("DELETE FROM forgotten WHERE deleted_at < $1", {cutoff - std::chrono::days{1}});
    if (db.run("DELETE FROM puzzles WHERE day <= $1", {last_old_day}) > 0) {
      db.later("DELETE FROM puzzle_tries WHERE day <= $1", {last_old_day});
    }
    rooms = db.all(
        "SELECT name FROM rooms r WHERE used_at < $1 AND NOT EXISTS (SELECT 1 FROM nodes WHERE id "
        "= r.node) LIMIT $2 FOR UPDATE",
        {cutoff, expired_at_once}, first_text);
    for (const std::string& room : rooms) delete_room(db, room);
  });
  return !bests.empty() ||
         std::max({std::ssize(rooms), std::ssize(games), std::ssize(people)}) == expired_at_once;
}

}  // namespace tercet
