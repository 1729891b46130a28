#include "server/records/daily.hpp"

#include "server/records/ranking.hpp"

namespace tercet {
namespace {

void look_up_try(Database& db, PersonId person, Day day, std::optional<PuzzleTry>& found) {
  db.later(
      "SELECT room, spoilt, (SELECT count(*) FROM rooms WHERE name = room) FROM puzzle_tries WHERE "
      "person = $1 AND day = $2",
      {person, day_number(day)}, [&found](Row row) {
        found = PuzzleTry{row[0].text(), !row[1].as<bool>() && row[2].as<bool>()};
      });
}

}  // namespace

void look_up_daily(Database& db, Day day, const Cards& spare, PersonId person, DailyDeal& deal) {
  db.later("INSERT INTO puzzles (day, deck) VALUES ($1, $2) ON CONFLICT DO NOTHING",
           {day_number(day), Blob{pack(spare)}});
  db.later("SELECT deck FROM puzzles WHERE day = $1", {day_number(day)},
           [&deal](Row row) { deal.deck = row[0].text(); });
  look_up_try(db, person, day, deal.earlier_try);
}

void note_puzzle_try(Database& db, PersonId person, Day day, const std::string& room) {
  db.later(
      "INSERT INTO puzzle_tries (person, day, room, spoilt) VALUES ($1, $2, $3, 0)"
      " ON CONFLICT (person, day) DO UPDATE SET spoilt = 1 WHERE puzzle_tries.room <> $3",
      {person, day_number(day), room});
}

void close_puzzle_try(Database& db, PersonId person, const std::string& room) {
  db.later("UPDATE puzzle_tries SET spoilt = 1 WHERE person = $1 AND room = $2", {person, room});
}

PuzzleProgress puzzle_progress(Database& db, PersonId person, Day today) {
  PuzzleProgress progress{.best = best_of(db, person, daily_board, day_number(today))};
  look_up_try(db, person, today, progress.first_try);
  // A streak is not broken while today's puzzle can still be done.
  const std::int64_t last = day_number(today) - (progress.best ? 0 : 1);
  db.run("SELECT period FROM bests WHERE person = $1 AND board = $2 ORDER BY period DESC",
         {person, daily_board}, [&](Row row) {
           if (row[0].as<std::int64_t>() == last - progress.streak) ++progress.streak;
         });
  return progress;
}

}  // namespace tercet
