#include "server/store/batch.hpp"

#include "server/store/history.hpp"

namespace tercet {
namespace {

/// Every node asks many times within this, so none misses a ban or a deletion.
constexpr Millis news_lasts = 1min;

std::set<PersonId> people(Database& db, std::string_view sql, Parameters parameters) {
  std::set<PersonId> found;
  db.run(sql, parameters, [&](Row row) { found.insert(row[0].as<PersonId>()); });
  return found;
}

bool write_room(Database& db, const Batch& batch, const Save& save) {
  const Value advert = save.advert ? Value{Blob{*save.advert}} : Value{};
  const Value snapshot = Blob{save.snapshot};
  if (db.run("UPDATE rooms SET advert = $1, snapshot = $2"
             " WHERE name = $3 AND epoch = $4 AND owner = $5",
             {advert, snapshot, save.room, save.epoch, batch.node}) > 0) {
    return true;
  }
  return save.is_new && db.run(
                            "INSERT INTO rooms (name, epoch, owner, used_at, advert, snapshot)"
                            " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                            {save.room, save.epoch, batch.node, batch.now, advert, snapshot}) > 0;
}

void note_visitor(Database& db, const Visitor& visitor, Time now) {
  const auto& [person, hash] = visitor.credential;
  if (visitor.is_new) {
    db.run(
        "INSERT INTO people (id, token_hash, name, seen_at) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT DO NOTHING",
        {person, Blob{hash}, visitor.name, now});
  } else {
    db.run("UPDATE people SET name = $2, seen_at = $3 WHERE id = $1", {person, visitor.name, now});
  }
}

bool save_room(Database& db, const Batch& batch, const Save& save) {
  if (!write_room(db, batch, save)) return false;
  for (const Visitor& visitor : save.visitors) note_visitor(db, visitor, batch.now);
  if (save.puzzle_try) {
    db.run(
        "INSERT INTO puzzle_tries (person, day, room, spoilt) VALUES ($1, $2, $3, 0)"
        " ON CONFLICT (person, day) DO UPDATE SET spoilt = 1 WHERE puzzle_tries.room <> $3",
        {save.puzzle_try->person, day_number(save.puzzle_try->day), save.room});
  }
  for (const FinishedGame& game : save.games) add_game(db, game, save.room);
  return true;
}

std::optional<StoredRoom> open_room(Database& db, const Batch& batch, const std::string& name) {
  const bool released = db.any("SELECT 1 FROM rooms WHERE name = $1 AND owner IS NULL", {name});
  const auto forgotten =
      people(db,
             "SELECT person FROM forgotten"
             " WHERE deleted_at > (SELECT used_at FROM rooms WHERE name = $1) - $2",
             {name, news_lasts});
  return db.one(
      "UPDATE rooms SET epoch = epoch + 1, owner = $2, used_at = $3, advert = NULL"
      " WHERE name = $1 RETURNING epoch, snapshot",
      {name, batch.node, batch.now}, [&](Row row) {
        return StoredRoom{row[0].as<Epoch>(), row[1].text(), released, forgotten};
      });
}

Finding look_up(Database& db, const Enquiry& enquiry, Time now) {
  Finding finding;
  const Credential credential = enquiry.credential.value_or(Credential{});
  if (enquiry.credential) {
    db.run("SELECT banned_at FROM people WHERE id = $1 AND token_hash = $2",
           {credential.person, Blob{credential.hash}}, [&](Row row) {
             finding.known = true;
             finding.banned = !row[0].is_null();
           });
  }
  if (enquiry.game) {
    finding.deal = db.one("SELECT record FROM games WHERE id = $1", {*enquiry.game}, first_text);
  }
  if (enquiry.puzzle) {
    const auto today = day_number(std::chrono::floor<std::chrono::days>(now));
    db.run("INSERT INTO puzzles (day, deck) VALUES ($1, $2) ON CONFLICT DO NOTHING",
           {today, Blob{*enquiry.puzzle}});
    finding.deal = db.one("SELECT deck FROM puzzles WHERE day = $1", {today}, first_text);
    finding.tried_puzzle = finding.known && db.any(
                                                "SELECT day FROM puzzle_tries"
                                                " WHERE person = $1 AND day = $2",
                                                {credential.person, today});
  }
  return finding;
}

void beat(Database& db, const Batch& batch, Receipt& receipt) {
  db.run(
      "INSERT INTO nodes (id, seen_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2",
      {batch.node, batch.now});
  const auto count = db.one("SELECT count(*) FROM rooms WHERE owner = $1", {batch.node},
                            [](Row row) { return row[0].as<std::size_t>(); });
  if (count != batch.rooms_expected) {
    receipt.owned = db.all("SELECT name FROM rooms WHERE owner = $1", {batch.node}, first_text);
  }
  const Time lately = batch.now - news_lasts;
  receipt.banned = people(db, "SELECT id FROM people WHERE banned_at > $1", {lately});
  receipt.forgotten = people(db, "SELECT person FROM forgotten WHERE deleted_at > $1", {lately});
}

}  // namespace

Receipt apply(Database& db, const Batch& batch) {
  Receipt receipt;
  for (const Save& save : batch.saves) {
    if (!save_room(db, batch, save)) receipt.displaced.insert(save.room);
  }
  for (const Release& release : batch.releases) {
    db.run(
        "UPDATE rooms SET owner = NULL, advert = NULL, used_at = $4"
        " WHERE name = $1 AND epoch = $2 AND owner = $3",
        {release.room, release.epoch, batch.node, batch.now});
  }
  if (batch.heartbeat) beat(db, batch, receipt);
  for (const std::string& name : batch.opens) {
    if (auto room = open_room(db, batch, name)) receipt.opened.emplace(name, std::move(*room));
  }
  for (const Enquiry& enquiry : batch.enquiries) {
    receipt.findings.push_back(look_up(db, enquiry, batch.now));
  }
  return receipt;
}

}  // namespace tercet
