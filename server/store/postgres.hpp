#pragma once

#include <memory>
#include <string>

#include "server/store/database.hpp"

namespace tercet {

/// Connects to a database, and brings it up to date. A lost connection is made again when next
/// used.
std::unique_ptr<Database> open_postgres(const std::string& url);

}  // namespace tercet
