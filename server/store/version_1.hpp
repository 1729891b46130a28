// What release 1 stored: each struct's fields in order, with no tags. Its rooms are converted when
// the schema is; its records and puzzles stay as they are.
#pragma once

#include <string_view>

#include "server/game/record.hpp"
#include "server/store/database.hpp"

namespace tercet {

inline bool is_version_1(std::string_view bytes) { return bytes.starts_with('\x02'); }

Record record_of_version_1(std::string_view bytes);
Cards deck_of_version_1(std::string_view bytes);

/// Moves each room of the table `rooms_1` into `rooms`, and drops that table.
void convert_rooms_of_version_1(Database& db);

}  // namespace tercet
