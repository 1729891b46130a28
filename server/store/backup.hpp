// Backups of an SQLite database.
#pragma once

#include <filesystem>
#include <optional>

#include "server/store/location.hpp"

namespace tercet {

/// No file has the name until the backup is whole.
void write_backup(Database& db, const std::filesystem::path& file);

/// Checks a backup and puts a copy of it in place, unless a server is running there. Gives the
/// folder that now holds what it replaced, if there was anything.
std::optional<std::filesystem::path> restore_backup(const Location& location,
                                                    const std::filesystem::path& backup, Time now);

}  // namespace tercet
