#include "server/records/history.hpp"
#include <fmt/format.h>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tercet {
namespace {

/// A puzzle begun just before midnight may still be finished.
constexpr Millis puzzle_grace = 1h;
constexpr int watchers_seat = -1;

/// From the columns pace, paced and rating.
Form form_in(Row row) {
  return {row[0].maybe<Millis>().value_or(Form{}.pace), row[1].maybe<int>().value_or(0),
          row[2].maybe<std::int64_t>()};
}

}  // namespace

void Recorder::prepare(const FinishedGame& game, const std::string& room) {
  const NamedRecord& record = game.record;
  Prepared& prepared = games_[record.id] = {.credits = credits_for(record)};
  db_.later("SELECT 1 FROM games WHERE id = $1", {record.id},
            [&prepared](Row) { prepared.is_there = true; });
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const PersonId person = record.identities[seat].person;
    if (person == PersonId::nobody) continue;
    Player& known = player(record, seat);
    // Locked first, so that two nodes cannot rate someone from the same old rating.
    db_.later("SELECT 1 FROM people WHERE id = $1" + db_.dialect().for_update, {person},
              [&known](Row) { known.exists = true; });
    db_.later(
        "SELECT pace, paced, rating, mu, sigma, ladder FROM standings WHERE person = $1 AND "
        "variant = $2",
        {person, name_of(record.settings.variant)}, [&known](Row row) {
          known.form = form_in(row);
          known.ladder = row[5].maybe<Level>();
          if (!row[3].is_null()) known.skill = Skill{row[3].real(), row[4].real()};
        });
    const auto& listing = prepared.credits[seat].listing;
    if (listing && record.daily) {
      db_.later(
          "SELECT 1 FROM puzzle_tries WHERE person = $1 AND day = $2 AND room = $3 AND spoilt = 0",
          {person, day_number(*record.daily), room},
          [&prepared](Row) { prepared.try_is_open = true; });
    } else if (listing) {
      db_.later("SELECT cost FROM bests WHERE person = $1 AND board = $2 AND period = $3",
                {person, listing->board, all_time},
                [&prepared](Row row) { prepared.best_before = row[0].as<std::int64_t>(); });
    }
  }
}

void Recorder::add(const FinishedGame& game, const std::string& room) {
  const NamedRecord& record = game.record;
  const Prepared& prepared = games_.at(record.id);
  if (prepared.is_there) return;
  db_.later("INSERT INTO games (id, ended_at, record, hidden_until) VALUES ($1, $2, $3, $4)",
            {record.id, record.ended, Blob{pack(record)}, game.hidden_until});
  const auto ratings = move_ratings(record, prepared);
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const Entry& entry = record.players[seat];
    const auto& [person, name, room_only] = record.identities[seat];
    Player& known = player(record, seat);
    const bool listed = known.exists && add_to_lists(game, seat, prepared);
    const std::optional<Level> beaten = prepared.credits[seat].ladder;
    const bool follows_room = known.exists && (room_only || record.settings.is_series());
    db_.later(
        "INSERT INTO results (game, seat, person, name, ended_at, in_public, listed, best_before,"
        " rating_before, rating_after, ladder_step, room, room_only)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        {record.id, seat, known.exists ? Value{person} : Value{},
         known.exists || entry.bot ? std::string_view{name} : std::string_view{}, record.ended,
         game.in_public, listed, listed ? prepared.best_before : std::nullopt,
         ratings[seat] ? known.form.rating : std::nullopt, ratings[seat],
         beaten > known.ladder ? beaten : std::nullopt, follows_room ? Value{room} : Value{},
         room_only});
    if (!known.exists || !record.past_half) continue;
    known.form = learn(known.form, record, entry);
    if (ratings[seat]) known.form.rating = ratings[seat];
    db_.later(
        "INSERT INTO standings (person, variant, pace, paced, mu, sigma, rating, games) VALUES "
        "($1, $2, $3, $4, $5, $6, $7, $8)"
        " ON CONFLICT (person, variant) DO UPDATE SET pace = $3, paced = $4, mu = $5, sigma = $6, "
        "rating = $7, games = standings.games + $8",
        {person, name_of(record.settings.variant), known.form.pace, known.form.games,
         known.skill ? Value{known.skill->mu} : Value{},
         known.skill ? Value{known.skill->sigma} : Value{}, known.form.rating,
         ratings[seat].has_value()});
  }
  if (game.watcher == PersonId::nobody) return;
  db_.later(
      "INSERT INTO results (game, seat, person, name, ended_at) SELECT $1, $2, id, '', $4 FROM "
      "people WHERE id = $3",
      {record.id, watchers_seat, game.watcher, record.ended});
}

Recorder::Player& Recorder::player(const NamedRecord& record, std::size_t seat) {
  return players_[{record.identities[seat].person, record.settings.variant}];
}

/// Tells whether the game has gone on a list of scores or times.
bool Recorder::add_to_lists(const FinishedGame& game, std::size_t seat, const Prepared& prepared) {
  const NamedRecord& record = game.record;
  const PersonId person = record.identities[seat].person;
  const Credit& credit = prepared.credits[seat];
  if (credit.ladder) {
    db_.later(
        "INSERT INTO standings (person, variant, ladder, ladder_at) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (person, variant) DO UPDATE SET ladder = $3, ladder_at = $4"
        " WHERE standings.ladder IS NULL OR standings.ladder < $3",
        {person, name_of(record.settings.variant), credit.ladder, record.ended});
  }
  if (!credit.listing) return false;
  if (record.daily && (!prepared.try_is_open ||
                       record.ended >= *record.daily + std::chrono::days{1} + puzzle_grace))
    return false;
  for (const std::int64_t period : record.daily
                                       ? std::vector{day_number(*record.daily)}
                                       : std::vector{all_time, week_number(record.ended)}) {
    db_.later(
        "INSERT INTO bests (person, board, period, cost, game, played_at, in_public)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (person, board, period)"
        " DO UPDATE SET cost = $4, game = $5, played_at = $6, in_public = $7 WHERE bests.cost > $4",
        {person, credit.listing->board, period, credit.listing->cost(), record.id, record.ended,
         game.in_public});
  }
  return true;
}

/// Gives the new rating of each seat whose rating moves.
std::vector<std::optional<std::int64_t>> Recorder::move_ratings(const NamedRecord& record,
                                                                const Prepared& prepared) {
  std::vector<std::optional<std::int64_t>> ratings(record.players.size());
  std::vector<std::size_t> seats;
  std::vector<Finisher> field;
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const Player& known = player(record, seat);
    if (!prepared.credits[seat].rated || !known.exists) continue;
    seats.push_back(seat);
    field.push_back({known.skill.value_or(Skill{}).loosened(), record.players[seat].place});
  }
  if (field.size() < 2) return ratings;
  for (std::size_t i = 0; const Skill& skill : rate(field)) {
    player(record, seats[i]).skill = skill;
    ratings[seats[i++]] = skill.rating();
  }
  return ratings;
}

std::optional<StoredGame> find_game(Database& db, GameId id) {
  auto found = db.one("SELECT record, hidden_until FROM games WHERE id = $1", {id}, [](Row row) {
    return StoredGame{{unpack_record(row[0].text())},
                      {},
                      {},
                      row[1].is_null() ? std::nullopt : std::optional{row[1].time()}};
  });
  if (!found) return std::nullopt;
  StoredGame& game = *found;
  db.run(
      "SELECT person, name, listed, best_before, rating_before, rating_after, ladder_step, room, "
      "room_only"
      " FROM results WHERE game = $1 AND seat >= 0 ORDER BY seat",
      {id}, [&](Row row) {
        const PersonId person = row[0].maybe<PersonId>().value_or(PersonId::nobody);
        const std::string name = row[1].text();
        const bool is_former = name.empty() && person == PersonId::nobody;
        game.identities.push_back({person, is_former ? std::string{former_player} : name,
                                   !is_former && row[8].as<bool>()});
        game.effects.push_back({row[2].maybe<bool>(), row[3].maybe<std::int64_t>(),
                                row[4].maybe<std::int64_t>(), row[5].maybe<std::int64_t>(),
                                row[6].maybe<Level>()});
        if (!row[7].is_null()) game.room = row[7].text();
      });
  // It expired between the two statements.
  if (game.identities.size() != game.players.size()) return std::nullopt;
  return found;
}

std::vector<GameKey> games_of(Database& db, PersonId person, const Page& page, bool only_public) {
  return db.all(
      "SELECT ended_at, game FROM results WHERE person = $3 AND (ended_at, game) < ($4, $5) AND "
      "($6 = 0 OR in_public = 1)"
      " ORDER BY ended_at DESC, game DESC LIMIT $1 OFFSET $2",
      {page.limit, page.skipped(), person, page.key(0, greatest), page.key(1, greatest),
       only_public},
      [](Row row) {
        return GameKey{row[0].time(), row[1].as<GameId>()};
      });
}

void look_up_forms(Database& db, const Claimant& claimant, Forms& forms) {
  db.later(fmt::format("SELECT pace, paced, rating, variant FROM standings WHERE person = {}",
                       claimed_person),
           {claimant.token.id, Blob{claimant.token.hash}, Blob{claimant.user}}, [&forms](Row row) {
             if (const auto variant = named<Variant>(row[3].text())) forms[*variant] = form_in(row);
           });
}

}  // namespace tercet
