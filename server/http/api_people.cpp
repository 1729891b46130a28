// A person's own records, and their public profile.

#include <algorithm>
#include <array>
#include <utility>
#include "common/json_reader.hpp"
#include "common/text.hpp"
#include "server/accounts/devices.hpp"
#include "server/admin/reports.hpp"
#include "server/admin/scores.hpp"
#include "server/http/handlers.hpp"
#include "server/records/erasure.hpp"

namespace tercet::api {
namespace {

/// How many of someone's latest public games their profile is drawn from.
constexpr std::size_t profile_games = 50;

/// A game that someone played or watched, and their seat in it.
struct Appearance {
  StoredGame game;
  std::optional<std::size_t> seat;
};

std::optional<std::size_t> seat_of(const NamedRecord& game, PersonId person) {
  const auto found = std::ranges::find(game.identities, person, &Identity::person);
  if (person == PersonId::nobody || found == game.identities.end()) return std::nullopt;
  return static_cast<std::size_t>(found - game.identities.begin());
}

std::vector<Appearance> appearances(Database& db, PersonId person, const Page& page,
                                    bool only_public = false) {
  std::vector<Appearance> found;
  for (const GameKey key : games_of(db, person, page, only_public)) {
    auto game = find_game(db, key.id);
    if (!game) continue;
    const auto seat = seat_of(*game, person);
    found.push_back({std::move(*game), seat});
  }
  return found;
}

void write_appearance(JsonWriter& json, const Appearance& appearance) {
  const auto& [game, seat] = appearance;
  write_game(json, game);
  json.field("rules", game.settings.rules);
  json.field("variant", game.settings.variant);
  json.field("players", game.players.size());
  json.optional("watched", !seat);
  write_result(json, game, seat ? game.players[*seat] : Entry{});
  if (!seat) return;
  const std::optional<Listing> listing = credits_for(game)[*seat].listing;
  if (listing && listing->is_time && game.effects[*seat].listed != false)
    json.field("time_ms", listing->figure());
  json.optional("rating", game.effects[*seat].rating_after);
  if (game.players.size() != 2) return;
  const Entry& opponent = game.players[1 - *seat];
  json.optional("level", opponent.bot);
  json.optional("rival", opponent.pace.has_value());
}

void write_person(JsonWriter& json, Database& db, const Person& person) {
  json.field("player", person.id);
  json.field("name", person.name);
  json.objects("standings", rankings_of(db, person.id), [&](const Ranking& ranking) {
    json.field("variant", ranking.variant);
    json.field("rating", ranking.rating);
    json.field("games", ranking.games);
    json.optional("provisional", ranking.is_provisional());
    json.field("ladder", ranking.ladder);
  });
}

}  // namespace

HttpResponse profile(const Call& call) {
  const Person person = call.person();
  PaceByKind pace;
  for (const auto& [game, seat] : appearances(call.db, person.id, {})) {
    if (seat) pace.study(game, game.players[*seat].id);
  }
  return document([&](JsonWriter& json) {
    write_person(json, call.db, person);
    json.optional("public", person.is_public);
    json.optional("pupil", call.account.pupil);
    json.optional("recovery", has_code(call.db, person.id, CodeKind::recovery));
    write_kinds(json, pace);
    const std::vector<Refund> refunds = refunds_of(call.db, person.id, call.now);
    if (refunds.empty()) return;
    json.objects("refunds", refunds, [&](const Refund& refund) {
      json.field("variant", refund.variant);
      json.field("points", refund.points);
      json.field("at", refund.at);
    });
  });
}

HttpResponse update(const Call& call) {
  Person person = call.person();
  call.read_body(R"({"name":"Ada"})", [&](const Field& body) {
    body.accept("public", person.is_public);
    if (body.find("public") && !body.has("name")) return;
    body.require("name", person.name);
    const HubOptions& options = call.site.hub;
    person.name = allowed(read_name(person.name, options.reading));
    allowed(options.check_name(person.name));
  });
  update_person(call.db, person);
  return document([&](JsonWriter& json) {
    json.field("player", person.id);
    json.field("name", person.name);
    json.optional("public", person.is_public);
  });
}

HttpResponse forget(const Call& call) {
  const PersonId person = call.person().id;
  // The proxy would give them a new identity, with no ban.
  if (call.account.banned && call.site.hub.needs_sign_in) throw Failure{refusal("banned")};
  call.db.transact([&] { erase_person(call.db, person, call.now); });
  return with_news_for_rooms();
}

HttpResponse report(const Call& call) {
  const PersonId reporter = call.person().id;
  std::string id;
  call.read_body(R"({"player":"0123456789abcdef"})",
                 [&](const Field& body) { body.require("player", id); });
  const auto accused = find_person(call.db, parse_person_id(id).value_or(PersonId::nobody));
  if (!accused || accused->id == reporter)
    throw Failure{Status::not_found, "Nobody else has that id."};
  call.charge_storage(report_bytes);
  call.db.transact([&] { file_report(call.db, {reporter, accused->id, accused->name}, call.now); });
  return {Status::no_content};
}

HttpResponse own_games(const Call& call) {
  const PersonId person = call.person().id;
  return document([&](JsonWriter& json) {
    call.write_page(
        json, [&](const Page& page) { return appearances(call.db, person, page); },
        [](const Appearance& last) {
          return cursor_of(last.game.ended.time_since_epoch().count(), last.game.id);
        },
        [&](const Appearance& appearance, std::size_t) { write_appearance(json, appearance); });
  });
}

HttpResponse public_profile(const Call& call) {
  const auto id = parse_person_id(call.target.path.back());
  const auto person = id ? find_public_person(call.db, *id) : std::nullopt;
  if (!person) throw Failure{Status::not_found, "Nobody with that id has a public profile."};
  const PersonId viewer = call.viewer();
  return document([&](JsonWriter& json) {
    write_person(json, call.db, *person);
    json.objects("games", appearances(call.db, person->id, {.limit = profile_games}, true),
                 [&](const Appearance& each) { write_appearance(json, each); });
    if (viewer == PersonId::nobody || viewer == person->id) return;
    // From the viewer's own games, so it tells them nothing that they did not see.
    std::array<int, 3> won_tied_lost{};
    for (const auto& [game, seat] : appearances(call.db, viewer, {.limit = profile_games * 2})) {
      const auto theirs = seat_of(game, person->id);
      if (!seat || !theirs || !game.past_half) continue;
      const int gap = game.players[*seat].place - game.players[*theirs].place;
      ++won_tied_lost.at(gap < 0 ? 0 : gap == 0 ? 1 : 2);
    }
    json.object("against", [&] {
      json.field("won", won_tied_lost[0]);
      json.field("tied", won_tied_lost[1]);
      json.field("lost", won_tied_lost[2]);
    });
  });
}

}  // namespace tercet::api
