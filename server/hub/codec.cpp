#include "server/hub/codec.hpp"

#include "server/hub/packing.hpp"
#include "server/room/ranking.hpp"

namespace tercet {

// Format 1. Changing any list below makes a new format: raise `format`, keep reading the old one,
// and add a schema step, so that older servers refuse the database.
namespace packing {

// clang-format off
#define TERCET_STORES(Type, ...) \
  template <> struct Fields<Type> { static auto of(auto& x) { return std::tie(__VA_ARGS__); } }

#define TERCET_GAME_SETTINGS \
  x.rules, x.variant, x.penalty, x.more_cards, x.call_first, x.hints, x.level, x.countdown, \
  x.lag_credit, x.first_to, x.time_limit, x.practice, x.deck, x.deal
// clang-format on

TERCET_STORES(GameSettings, TERCET_GAME_SETTINGS);
TERCET_STORES(Settings, TERCET_GAME_SETTINGS, x.listed, x.locked, x.chat, x.hide_scores);
TERCET_STORES(Table, x.slots, x.deck);
TERCET_STORES(Game, x.variant, x.practice, x.table, x.chain, x.found);
TERCET_STORES(Plan, x.at, x.cards);
TERCET_STORES(Standing, x.score, x.sets, x.wrong, x.began, x.forfeited, x.dropped_at, x.ran_out,
              x.voted, x.sitting_out, x.call_ban_until, x.hinted, x.plan);
TERCET_STORES(Member, x.id, x.person, x.name);
TERCET_STORES(Seat, x.id, x.person, x.name, x.bot, x.program, x.standing);
TERCET_STORES(Roster, x.seats, x.maker, x.removed, x.last_id);
TERCET_STORES(Stopwatch, x.banked, x.since);
TERCET_STORES(Reservation, x.player, x.until);
TERCET_STORES(Step, x.at, x.table, x.chain, x.taker, x.taken);
TERCET_STORES(Play, x.id, x.settings, x.game, x.clock, x.away, x.paused_by_host, x.over, x.winners,
              x.began_in, x.table_in, x.call, x.vote_ends, x.next_deduction, x.unranked, x.daily,
              x.same_players, x.departed, x.steps);
TERCET_STORES(RoomState, x.name, x.settings, x.seq, x.roster, x.play, x.daily, x.host_idle);
TERCET_STORES(Snapshot, x.room, x.taken);
TERCET_STORES(Advert, x.rules, x.variant, x.phase, x.host_name, x.players);
TERCET_STORES(Entry, x.id, x.bot, x.program, x.began, x.place, x.score, x.sets, x.wrong);
TERCET_STORES(Record, x.id, x.settings, x.ended, x.duration, x.away, x.finished, x.past_half,
              x.same_players, x.unranked, x.daily, x.players, x.steps);

}  // namespace packing

namespace {

constexpr int format = 1;

std::string pack(const auto&... values) {
  packing::Packer packer;
  packer.put(format);
  (packer.put(values), ...);
  return packer.take();
}

template <class T>
T unpack(std::string_view bytes) {
  packing::Unpacker unpacker{bytes};
  if (unpacker.next<int>() != format) {
    throw StoreError("a stored room or game is of an unknown format");
  }
  T value = unpacker.next<T>();
  unpacker.expect_end();
  return value;
}

}  // namespace

std::string pack_snapshot(const RoomState& room, Time now) { return pack(room, now); }
Snapshot unpack_snapshot(std::string_view bytes) { return unpack<Snapshot>(bytes); }

std::optional<std::string> pack_advert(const RoomState& room) {
  const Settings& settings = room.settings;
  if (!settings.listed || settings.locked || room.roster.humans_connected() == 0) {
    return std::nullopt;
  }
  return pack(Advert{settings.rules, settings.variant, room.phase(), room.roster.host().name,
                     room.roster.seats.size()});
}

Advert unpack_advert(std::string_view bytes) { return unpack<Advert>(bytes); }

std::string pack_deck(const Cards& deck) { return pack(deck); }
Cards unpack_deck(std::string_view bytes) { return unpack<Cards>(bytes); }

FinishedGame pack_game(const Record& record, bool in_public, Millis min_set_time) {
  // A public replay of the daily puzzle would give it away.
  FinishedGame game{record.id,    record.ended, record.settings.variant, in_public && !record.daily,
                    record.daily, pack(record)};
  const std::vector<Credit> credits = credits_for(record, min_set_time);
  for (std::size_t i = 0; i < credits.size(); ++i) {
    const Entry& player = record.players[i];
    const Listing listing = credits[i].listing.value_or(Listing{});
    game.results.push_back({player.person, player.name, player.place, credits[i].rated,
                            listing.board, listing.cost, credits[i].ladder});
  }
  return game;
}

Record unpack_game(const StoredGame& game) {
  auto record = unpack<Record>(game.record);
  for (std::size_t i = 0; i < std::min(record.players.size(), game.players.size()); ++i) {
    const Person& person = game.players[i];
    record.players[i].person = person.id;
    record.players[i].name = person.name.empty() ? former_player : person.name;
  }
  return record;
}

}  // namespace tercet
