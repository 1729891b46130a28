// The stored form of rooms and games: tagged fields, and no person's name. A room is a snapshot and
// the changes appended since. Each is a list of parts (the charter, a member, a game's progress, a
// participant, a step), and the latest part of each wins, so reading runs no rule.
// Each function that reads throws RowError on damage.
#pragma once

#include <string>
#include <string_view>

#include "server/room/room.hpp"

namespace tercet {

/// A public room, as the list of them shows it.
struct Advert {
  Rules rules = Rules::classic;
  Variant variant = Variant::standard;
  Phase phase = Phase::waiting;
  std::size_t players = 0;
  std::size_t programs = 0;

  bool operator==(const Advert&) const = default;
};

/// A moment, by the steady time that a room runs on and by the calendar.
struct Stamp {
  Time time;
  Time date;
};

struct StoredData : RoomData {
  /// When it was `taken`, by the calendar.
  Time date;
};

/// The parts that `changes` names, or all of them if it says `whole`.
std::string pack_room(const Room& room, const RoomChanges& changes, Stamp now);
std::string pack_room(const StoredData& room);
/// Adds a snapshot, or a change, to what has been read so far.
void unpack_into(StoredData& room, std::string_view bytes);

std::string pack(const Record& record);
std::string pack(const PastRound& round);
std::string pack(const Advert& advert);
std::string pack(const Cards& deck);

Record unpack_record(std::string_view bytes);
PastRound unpack_round(std::string_view bytes);
Advert unpack_advert(std::string_view bytes);
Cards unpack_deck(std::string_view bytes);

}  // namespace tercet
