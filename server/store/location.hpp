#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "server/store/database.hpp"

namespace tercet {

/// Where a server keeps its data: in PostgreSQL if there is a URL, else in a directory.
struct Location {
  std::filesystem::path directory;
  std::string url;
  bool sync = false;

  [[nodiscard]] std::filesystem::path file() const { return directory / "tercet.db"; }
  [[nodiscard]] std::unique_ptr<Database> open() const;
  /// How many connections are worth writing at once. SQLite has one writer at a time.
  [[nodiscard]] std::size_t writers() const { return url.empty() ? 1 : 3; }
  /// Throws if it is PostgreSQL, naming the tool to use instead.
  void require_sqlite(std::string_view tool) const;
};

/// Makes the directory, and keeps other servers out of it for as long as this lives.
class DirectoryLock {
 public:
  explicit DirectoryLock(const Location& location);

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace tercet
