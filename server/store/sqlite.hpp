#pragma once

#include <filesystem>
#include <memory>

#include "server/store/database.hpp"

namespace tercet {

/// Opens or makes a database, brought up to date. One that is damaged, or is not ours to read, is
/// refused untouched. With `sync`, a commit survives a power cut as well as a crash.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file, bool sync = false);

}  // namespace tercet
