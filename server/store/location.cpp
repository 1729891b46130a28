#include "server/store/location.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include "server/store/postgres.hpp"
#include "server/store/sqlite.hpp"

namespace tercet {

std::unique_ptr<Database> Location::open() const {
  return url.empty() ? open_sqlite(file(), sync) : open_postgres(url);
}

void Location::require_sqlite(std::string_view tool) const {
  if (url.empty()) return;
  throw StoreError(
      fmt::format("this is for a server that uses --data. For PostgreSQL, use {}.", tool));
}

DirectoryLock::DirectoryLock(const Location& location) {
  if (!location.url.empty()) return;
  const std::filesystem::path& directory = location.directory;
  const auto refuse = [&](std::string_view why) {
    return StoreError(fmt::format("cannot use the data directory {}: {}", directory.string(), why));
  };

  std::error_code error;
  if (std::filesystem::create_directories(directory, error)) {
    // Whoever can open the database can moderate, and can read the decks.
    std::filesystem::permissions(directory, std::filesystem::perms::owner_all, error);
  }
  if (error) throw refuse(error.message());
  file_.reset(std::fopen((directory / "lock").c_str(), "ae"));
  if (!file_) throw refuse(std::generic_category().message(errno));
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0) {
    throw refuse("it is in use by another server. Stop that one, or give this one its own --data.");
  }
}

}  // namespace tercet
