// In place of postgres.cpp in the static build: Debian has no static form of all that libpq needs.

#include <stdexcept>

#include "server/store/postgres.hpp"

namespace tercet {

std::unique_ptr<Database> open_postgres(const std::string&) {
  throw std::runtime_error(
      "this static build cannot use PostgreSQL. Use --data, or the server that deploy/run builds");
}

}  // namespace tercet
