#include "server/store/history.hpp"

#include "server/store/rating.hpp"

namespace tercet {
namespace {

/// A puzzle begun just before midnight may still be finished.
constexpr Millis puzzle_grace = 1h;

void offer_best(Database& db, const FinishedGame& game, const GameResult& result,
                std::int64_t period) {
  db.run(
      "INSERT INTO bests (person, board, period, cost, game, played_at, in_public)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (person, board, period)"
      " DO UPDATE SET cost = $4, game = $5, played_at = $6, in_public = $7 WHERE bests.cost > $4",
      {result.person, result.board, period, result.cost, game.id, game.ended, game.in_public});
}

void add_to_lists(Database& db, const FinishedGame& game, const GameResult& result,
                  const std::string& room) {
  if (!game.daily) {
    offer_best(db, game, result, all_time);
    offer_best(db, game, result, week_number(game.ended));
    return;
  }
  const std::int64_t day = day_number(*game.daily);
  if (game.ended < *game.daily + std::chrono::days{1} + puzzle_grace &&
      db.run("UPDATE puzzle_tries SET spoilt = 1"
             " WHERE person = $1 AND day = $2 AND room = $3 AND spoilt = 0",
             {result.person, day, room}) > 0) {
    offer_best(db, game, result, day);
  }
}

void climb_ladder(Database& db, const FinishedGame& game, const GameResult& result) {
  db.run(
      "INSERT INTO standings (person, variant, ladder, ladder_at) VALUES ($1, $2, $3, $4)"
      " ON CONFLICT (person, variant) DO UPDATE SET ladder = $3, ladder_at = $4"
      " WHERE standings.ladder IS NULL OR standings.ladder < $3",
      {result.person, name_of(game.variant), result.ladder, game.ended});
}

void move_ratings(Database& db, Variant variant, const std::vector<const GameResult*>& results) {
  if (results.size() < 2) return;
  std::vector<Finisher> field;
  for (const GameResult* result : results) {
    const auto skill = db.one(
        "SELECT mu, sigma FROM standings WHERE person = $1 AND variant = $2 AND mu IS NOT NULL",
        {result->person, name_of(variant)}, [](Row row) {
          return Skill{row[0].real(), row[1].real()};
        });
    field.push_back({skill.value_or(Skill{}).loosened(), result->place});
  }
  const std::vector<Skill> skills = rate(field);
  for (std::size_t i = 0; i < results.size(); ++i) {
    db.run(
        "INSERT INTO standings (person, variant, mu, sigma, rating, games)"
        " VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT (person, variant)"
        " DO UPDATE SET mu = $3, sigma = $4, rating = $5, games = standings.games + 1",
        {results[i]->person, name_of(variant), skills[i].mu, skills[i].sigma, skills[i].rating()});
  }
}

}  // namespace

void add_game(Database& db, const FinishedGame& game, const std::string& room) {
  if (db.run("INSERT INTO games (id, ended_at, record) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
             {game.id, game.ended, Blob{game.record}}) == 0) {
    return;
  }
  std::vector<const GameResult*> rated;
  for (std::size_t seat = 0; seat < game.results.size(); ++seat) {
    const GameResult& result = game.results[seat];
    const bool is_person = result.person != PersonId::nobody;
    // This also locks the person's row, so two nodes cannot rate them from the same old rating.
    const bool exists = is_person && db.run("UPDATE people SET name = $2 WHERE id = $1",
                                            {result.person, result.name}) > 0;
    db.run("INSERT INTO results (game, seat, person, name, ended_at) VALUES ($1, $2, $3, $4, $5)",
           {game.id, seat, exists ? Value{result.person} : Value{},
            exists || !is_person ? std::string_view{result.name} : std::string_view{}, game.ended});
    if (!exists) continue;
    if (!result.board.empty()) add_to_lists(db, game, result, room);
    if (result.ladder) climb_ladder(db, game, result);
    if (result.rated) rated.push_back(&result);
  }
  move_ratings(db, game.variant, rated);
}

}  // namespace tercet
