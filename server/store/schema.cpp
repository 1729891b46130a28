#include "server/store/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tercet {
namespace {

// Step N makes version N of version N - 1. A step that has been released never changes.
// Times are milliseconds since 1970. The blobs are written by server/hub/codec.cpp.
constexpr std::array<std::string_view, 1> migrations{R"sql(
CREATE TABLE tercet (version BIGINT NOT NULL);
INSERT INTO tercet VALUES (0);

CREATE TABLE people (
  id BIGINT PRIMARY KEY, token_hash BLOB NOT NULL, name TEXT NOT NULL, seen_at BIGINT NOT NULL,
  hidden BIGINT NOT NULL DEFAULT 0, banned_at BIGINT) WITHOUT ROWID;
CREATE INDEX people_by_age ON people (seen_at);
CREATE INDEX people_banned ON people (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX people_unlisted ON people (id) WHERE hidden = 1 OR banned_at IS NOT NULL;

-- Who has been deleted, so that rooms can give up their seats and names.
CREATE TABLE forgotten (
  deleted_at BIGINT, person BIGINT, PRIMARY KEY (deleted_at, person)) WITHOUT ROWID;

-- A node is one game thread of a running server.
CREATE TABLE nodes (id BIGINT PRIMARY KEY, seen_at BIGINT NOT NULL) WITHOUT ROWID;

CREATE TABLE rooms (
  name TEXT PRIMARY KEY, epoch BIGINT NOT NULL, owner BIGINT, used_at BIGINT NOT NULL,
  advert BLOB, snapshot BLOB NOT NULL);
CREATE INDEX rooms_by_owner ON rooms (owner, name) WHERE owner IS NOT NULL;
CREATE INDEX rooms_by_age ON rooms (used_at);
CREATE INDEX rooms_listed ON rooms (name) WHERE advert IS NOT NULL;

-- A record holds no names, so that a person can be forgotten without rewriting it.
CREATE TABLE games (id BIGINT PRIMARY KEY, ended_at BIGINT NOT NULL, record BLOB NOT NULL);
CREATE INDEX games_by_age ON games (ended_at);

CREATE TABLE results (
  game BIGINT, seat BIGINT, person BIGINT, name TEXT NOT NULL, ended_at BIGINT NOT NULL,
  PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person, ended_at, game) WHERE person IS NOT NULL;

-- Each person's best on a board. The period is 0 for all time, a week, or a puzzle's day.
CREATE TABLE bests (
  person BIGINT, board TEXT, period BIGINT, cost BIGINT NOT NULL, game BIGINT NOT NULL,
  played_at BIGINT NOT NULL, in_public BIGINT NOT NULL,
  PRIMARY KEY (person, board, period)) WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (board, period, cost, played_at, person);

CREATE TABLE standings (
  person BIGINT, variant TEXT, mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rating BIGINT,
  games BIGINT NOT NULL DEFAULT 0, ladder BIGINT, ladder_at BIGINT,
  PRIMARY KEY (person, variant)) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (variant, rating DESC, person)
  WHERE rating IS NOT NULL;
CREATE INDEX standings_by_ladder ON standings (variant, ladder DESC, ladder_at, person)
  WHERE ladder IS NOT NULL;

CREATE TABLE puzzles (day BIGINT PRIMARY KEY, deck BLOB NOT NULL) WITHOUT ROWID;

-- A first try is spoilt by opening the puzzle again elsewhere before it is finished.
CREATE TABLE puzzle_tries (
  person BIGINT, day BIGINT, room TEXT NOT NULL, spoilt BIGINT NOT NULL,
  PRIMARY KEY (person, day)) WITHOUT ROWID;
)sql"};

}  // namespace

std::size_t schema_version(Database& db) {
  const std::vector<std::string> tables = db.tables();
  if (tables.empty()) return 0;
  if (std::ranges::find(tables, "tercet") == tables.end()) {
    throw StoreError("it holds another program's tables");
  }
  const auto version =
      db.one("SELECT version FROM tercet", {}, [](Row row) { return row[0].as<std::size_t>(); });
  if (!version) throw StoreError("it is damaged: it has no version");
  if (*version > migrations.size()) {
    throw StoreError(fmt::format("it is from a newer Tercet (schema version {}; this one knows {})",
                                 *version, migrations.size()));
  }
  return *version;
}

void migrate(Database& db) {
  if (schema_version(db) == migrations.size()) return;
  db.transact([&] {
    db.lock_schema();
    for (std::size_t version = schema_version(db); version < migrations.size(); ++version) {
      db.define(migrations.at(version));
      db.run("UPDATE tercet SET version = $1", {version + 1});
    }
  });
}

}  // namespace tercet
