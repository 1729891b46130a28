#include <fmt/format.h>

#include "server/http/api.hpp"
#include "server/hub/codec.hpp"
#include "server/room/replay.hpp"
#include "server/rules/match.hpp"
#include "server/store/upkeep.hpp"

namespace tercet::api {
namespace {

/// A game that someone played, and their part in it.
struct Appearance {
  Record record;
  Entry entry;
};

std::vector<Appearance> appearances(Database& db, PersonId person, Page page) {
  std::vector<Appearance> found;
  for (const GameId id : games_of(db, person, page)) {
    const auto stored = find_game(db, id);
    if (!stored) continue;
    const Record record = unpack_game(*stored);
    const auto entry = std::ranges::find(record.players, person, &Entry::person);
    if (entry != record.players.end()) found.push_back({record, *entry});
  }
  return found;
}

void write_eye(JsonWriter& json, const Eye& eye) {
  json.objects("kinds", eye.kinds(), [&](const Eye::Kind& kind) {
    json.field("differs", kind.differs);
    json.field("taken", kind.taken);
    json.field("missed", kind.missed);
    json.field("ms_to_see", kind.time_to_see());
  });
  json.field("slowest_kind", eye.slowest_kind());
}

void write_game(JsonWriter& json, const Record& record) {
  json.field("game", record.id);
  json.field("ended_at", record.ended);
  json.field("finished", record.finished);
  json.field("ranked", !record.unranked && record.past_half);
}

void write_result(JsonWriter& json, const Record& record, const Entry& entry) {
  json.field("place", entry.place);
  json.field("score", entry.score);
  json.field("sets", entry.sets);
  json.field("ms_per_set", time_per_set(record, entry.id));
}

void write_player(JsonWriter& json, const Record& record, const Entry& entry, PersonId viewer) {
  json.field("id", entry.id);
  json.field("name", entry.name);
  json.optional("bot", entry.bot);
  json.optional("you", viewer != PersonId::nobody && entry.person == viewer);
  write_result(json, record, entry);
  json.field("wrong", entry.wrong);
  Eye eye;
  eye.study(record, entry.id);
  write_eye(json, eye);
  const auto is_bot = [](const Entry& player) { return player.bot.has_value(); };
  if (!entry.bot && std::ranges::any_of(record.players, is_bot)) {
    json.field("suggested_level", suggested_level(record, entry));
  }
}

void write_step(JsonWriter& json, const Record& record, std::size_t index) {
  const Step& step = record.steps[index];
  json.field("at_ms", step.at);
  json.field("table", step.table.list());
  json.optional("chain", step.chain.list());
  json.objects("matches", matches_at(record, index), [&](const Cards& match) {
    json.field("cards", match);
    if (match.size() == 3) json.field("differs", differences(match));
  });
  json.field("ms", record.length_of(index));
  json.optional("player", step.taker);
  json.optional("cards", step.taken.list());
}

HttpResponse replay(const Record& record, PersonId viewer) {
  return document([&](JsonWriter& json) {
    write_game(json, record);
    json.field("duration_ms", record.duration);
    json.settings(Settings{record.settings});
    json.objects("players", record.players,
                 [&](const Entry& entry) { write_player(json, record, entry, viewer); });
    std::size_t index = 0;
    json.objects("steps", record.steps, [&](const Step&) { write_step(json, record, index++); });
  });
}

HttpResponse results_csv(Record record) {
  std::ranges::stable_sort(record.players, {}, &Entry::place);
  // The byte-order mark is how a spreadsheet knows that this is UTF-8.
  std::string csv = "\xEF\xBB\xBFplace,name,score,sets,wrong,seconds_per_set\r\n";
  for (const Entry& entry : record.players) {
    const auto pace = time_per_set(record, entry.id);
    csv += fmt::format("{},{},{},{},{},{}\r\n", entry.place, csv_text(entry.name), entry.score,
                       entry.sets, entry.wrong, pace ? fmt::format("{:.1f}", *pace / 1.0s) : "");
  }
  const auto disposition =
      fmt::format("attachment; filename=\"tercet-{}.csv\"", to_string(record.id));
  return {Status::ok, "text/csv; charset=utf-8", csv, {{"Content-Disposition", disposition}}};
}

}  // namespace

std::string csv_text(std::string_view text) {
  const bool risky = text.find_first_of("=+-@.0123456789") == 0;
  std::string cell = risky ? "\"'" : "\"";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

HttpResponse game(const Call& call) {
  constexpr std::string_view csv_ending = ".csv";
  std::string_view name = call.target().path.back();
  const bool as_csv = name.ends_with(csv_ending);
  if (as_csv) name.remove_suffix(csv_ending.size());
  const auto id = parse_game_id(name);
  const auto stored = id ? find_game(call.db, *id) : std::nullopt;
  if (!stored) throw Failure{Status::not_found, "There is no such game. It may have expired."};
  const Record record = unpack_game(*stored);
  return as_csv ? results_csv(record) : replay(record, call.viewer().id);
}

HttpResponse profile(const Call& call) {
  const Person person = call.owner();
  Eye eye;
  for (const auto& [record, entry] : appearances(call.db, person.id, {})) {
    eye.study(record, entry.id);
  }
  return document([&](JsonWriter& json) {
    json.field("player", person.id);
    json.field("name", person.name);
    json.objects("standings", rankings_of(call.db, person.id), [&](const Ranking& ranking) {
      json.field("variant", ranking.variant);
      json.field("rating", ranking.rating);
      json.field("games", ranking.games);
      json.field("ladder", ranking.ladder);
    });
    write_eye(json, eye);
  });
}

HttpResponse own_games(const Call& call) {
  const PersonId person = call.owner().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](Page page) { return appearances(call.db, person, page); },
        [&](const Appearance& appearance, std::size_t) {
          const Record& record = appearance.record;
          write_game(json, record);
          json.field("rules", record.settings.rules);
          json.field("variant", record.settings.variant);
          json.field("players", record.players.size());
          write_result(json, record, appearance.entry);
        });
  });
}

HttpResponse forget(const Call& call) {
  forget_person(call.db, call.owner().id, call.now);
  return {Status::no_content};
}

}  // namespace tercet::api
