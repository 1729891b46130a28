// The stored form of rooms and games. Each function that reads throws StoreError on damage.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/room/room_state.hpp"
#include "server/store/queries.hpp"

namespace tercet {

struct Snapshot {
  RoomState room;
  Time taken;
};

/// A public room, as the list of them shows it.
struct Advert {
  Rules rules = Rules::classic;
  Variant variant = Variant::standard;
  Phase phase = Phase::waiting;
  std::string host_name;
  std::size_t players = 0;
};

std::string pack_snapshot(const RoomState& room, Time now);
Snapshot unpack_snapshot(std::string_view bytes);

/// Nothing, unless the room is public, open to newcomers, and has someone in it.
std::optional<std::string> pack_advert(const RoomState& room);
Advert unpack_advert(std::string_view bytes);

std::string pack_deck(const Cards& deck);
Cards unpack_deck(std::string_view bytes);

/// A record as the store takes it, with what each player has earned.
FinishedGame pack_game(const Record& record, bool in_public, Millis min_set_time);
Record unpack_game(const StoredGame& game);

}  // namespace tercet
