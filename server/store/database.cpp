#include "server/store/database.hpp"

namespace tercet {
namespace {

[[noreturn]] void wrong_type() { throw StoreError("the database holds a value of the wrong type"); }

}  // namespace

std::string Value::text() const {
  if (const auto* text = std::get_if<std::string_view>(&content)) return std::string{*text};
  if (const auto* blob = std::get_if<Blob>(&content)) return std::string{blob->bytes};
  wrong_type();
}

double Value::real() const {
  const auto* number = std::get_if<double>(&content);
  return number != nullptr ? *number : static_cast<double>(integer());
}

std::int64_t Value::integer() const {
  if (const auto* number = std::get_if<std::int64_t>(&content)) return *number;
  wrong_type();
}

std::int64_t Database::run(std::string_view sql, Parameters parameters, RowSink rows) {
  std::int64_t changed = 0;
  later(sql, parameters, std::move(rows), [&](std::int64_t count) { changed = count; });
  wait();
  return changed;
}

void Database::transact(const std::function<void()>& work) {
  try {
    begin();
    work();
    commit();
  } catch (...) {
    roll_back();
    throw;
  }
}

}  // namespace tercet
