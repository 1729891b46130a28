#include "server/cli/tasks.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "server/net/clock.hpp"
#include "server/records/retention.hpp"
#include "server/store/backup.hpp"
#include "server/store/copy.hpp"
#include "server/store/postgres.hpp"

namespace tercet {
namespace {

Time now() { return floor<Millis>(date_now()); }

void require(bool condition, const std::string& otherwise) {
  if (!condition) throw std::runtime_error(otherwise);
}

std::unique_ptr<Database> open_existing(const Location& store) {
  require(!store.url.empty() || std::filesystem::exists(store.file()),
          fmt::format("there is no database in {}. Give the server's --data.",
                      store.directory.string()));
  return store.open();
}

std::unique_ptr<Database> open_sqlite_only(const Location& store) {
  require(store.url.empty(), "this is for a server that uses --data. For PostgreSQL, use pg_dump.");
  return open_existing(store);
}

void list_rooms(const ServerOptions& server, const TaskArguments&) {
  const auto db = open_existing(server.store);
  const auto names = list_open_rooms(*db, now());
  if (names.empty()) fmt::print("No room is open.\n");
  for (const std::string& name : names) {
    StoredRoom stored;
    read_room(*db, name, stored);
    db->wait();
    const StoredData room = stored.unpack();
    const Settings& settings = room.charter.settings;
    const bool running =
        std::ranges::any_of(room.games, [](const GameData& game) { return !game.progress.result; });
    fmt::print("{}  {} {}, {}, {}\n", name, name_of(settings.rules), name_of(settings.variant),
               running ? "in a game" : "between games", settings.listed ? "public" : "unlisted");
    for (const Member& member : room.members) {
      const bool is_maker = member.id == room.charter.maker;
      if (!member.bot && (is_maker || member.seated()))
        fmt::print("  {}  {}{}\n", to_string(member.person), member.name,
                   is_maker ? " (made the room)" : "");
    }
  }
}

void close(const ServerOptions& server, const TaskArguments& arguments) {
  const auto db = open_existing(server.store);
  db->transact([&] {
    require(delete_room(*db, ascii_lower(arguments.subject)),
            fmt::format("there is no room {}", quote(arguments.subject)));
  });
  fmt::print("Closed.\n");
}

void list_players(const ServerOptions& server, const TaskArguments& arguments) {
  const auto people = search_people(*open_existing(server.store), arguments.subject);
  require(!people.empty(), fmt::format("nobody's name has {} in it", quote(arguments.subject)));
  for (const Person& person : people) fmt::print("{}  {}\n", to_string(person.id), person.name);
}

/// Does something to a player, which tells whether it found them.
void moderate(const ServerOptions& server, const TaskArguments& arguments, std::string_view done,
              auto act, std::string_view missing = "there is no player") {
  const auto person = parse_person_id(arguments.subject);
  if (!person) {
    throw std::runtime_error(
        fmt::format(R"({} is not a player's id. "players NAME" and "rooms" show them.)",
                    quote(arguments.subject)));
  }
  require(act(*open_existing(server.store), *person),
          fmt::format("{} {}", missing, arguments.subject));
  fmt::print("{}\n", done);
}

void ban(const ServerOptions& server, const TaskArguments& arguments) {
  moderate(server, arguments, "Banned.",
           [](Database& db, PersonId person) { return set_banned(db, person, now()); });
}

void unban(const ServerOptions& server, const TaskArguments& arguments) {
  moderate(server, arguments, "No longer banned.",
           [](Database& db, PersonId person) { return set_banned(db, person, std::nullopt); });
}

void hide(const ServerOptions& server, const TaskArguments& arguments) {
  moderate(server, arguments, "Hidden from the lists.",
           [](Database& db, PersonId person) { return set_hidden(db, person, true); });
}

void remove(const ServerOptions& server, const TaskArguments& arguments) {
  const auto game = parse_game_id(arguments.game);
  require(game || arguments.game.empty(),
          fmt::format("{} is not a game's id", quote(arguments.game)));
  moderate(
      server, arguments, "Removed.",
      [&](Database& db, PersonId person) { return remove_scores(db, person, game); },
      "there is no such score of player");
}

void back_up(const ServerOptions& server, const TaskArguments& arguments) {
  write_backup(*open_sqlite_only(server.store), arguments.subject);
  fmt::print("Backed up to {}.\n", arguments.subject);
}

void restore(const ServerOptions& server, const TaskArguments& arguments) {
  require(server.store.url.empty(),
          "this is for a server that uses --data. For PostgreSQL, use pg_restore.");
  const auto kept = restore_backup(server.store, arguments.subject, now());
  fmt::print("Restored from {}.\n", arguments.subject);
  if (kept) fmt::print("What it replaced is in {}.\n", kept->string());
}

void copy(const ServerOptions& server, const TaskArguments& arguments) {
  const auto from = open_sqlite_only(server.store);
  copy_all(*from, *open_postgres(arguments.subject),
           [](std::string_view table, std::size_t done, std::size_t total) {
             fmt::print("{}: {} of {}\n", table, done, total);
             static_cast<void>(std::fflush(stdout));
           });
  fmt::print("Copied. What a server that is still running stores from now on is not.\n");
}

void check_health(const ServerOptions& server, const TaskArguments&) {
  const Endpoint endpoint = server.listen.reachable();
  require(is_ready(endpoint), fmt::format("no server is ready at {}", endpoint.text()));
  fmt::print("ready\n");
}

}  // namespace

std::vector<Task> tasks() {
  return {
      {"rooms", "", "List the open rooms and their players", list_rooms},
      {"close-room", "ROOM", "Close a room and delete it", close},
      {"players", "NAME", "Find players' ids by part of a name", list_players},
      {"ban", "PLAYER", "Shut a player out of the server and its lists", ban},
      {"unban", "PLAYER", "Let a player back in", unban},
      {"hide-name", "PLAYER", "Take a player's name off all lists", hide},
      {"remove-scores", "PLAYER", "Remove a player's scores and ratings", remove, true},
      {"backup", "FILE", "Write a copy of the SQLite database, even while it is in use", back_up},
      {"restore", "FILE", "Put a backup in place of the SQLite database, and keep that", restore},
      {"copy-to", "URL", "Copy the SQLite database into an empty PostgreSQL one", copy},
      {"health", "", "Exit 0 if the server at --listen is ready", check_health},
  };
}

}  // namespace tercet
