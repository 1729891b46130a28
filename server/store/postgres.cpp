#include "server/store/postgres.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>

#include <array>
#include <bit>
#include <map>

#include "common/overloaded.hpp"
#include "common/text.hpp"
#include "server/store/schema.hpp"

namespace tercet {
namespace {

using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

enum Format { text_format, binary_format };
enum Type : Oid { bytea = 17, int8 = 20, int4 = 23, float8 = 701 };

std::string first_line(std::string_view message) {
  return std::string{message.substr(0, message.find('\n'))};
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

Value column(const PGresult* result, int row, int index) {
  if (PQgetisnull(result, row, index) != 0) return {};
  const std::string_view bytes{PQgetvalue(result, row, index),
                               static_cast<std::size_t>(PQgetlength(result, row, index))};
  const Oid type = PQftype(result, index);
  if (type == bytea) return Blob{bytes};
  if (type != int8 && type != int4 && type != float8) return bytes;
  std::uint64_t bits = 0;
  for (const char byte : bytes) bits = bits << 8U | static_cast<unsigned char>(byte);
  if (type == float8) return std::bit_cast<double>(bits);
  return type == int4 ? static_cast<std::int32_t>(bits) : static_cast<std::int64_t>(bits);
}

/// Parameters in the parallel arrays that libpq takes.
struct Arguments {
  explicit Arguments(std::span<const Value> parameters) {
    texts.reserve(parameters.size());
    const auto to_text = Overloaded{[](std::monostate) { return std::string{}; },
                                    [](Blob blob) { return std::string{blob.bytes}; },
                                    [](auto plain) { return fmt::to_string(plain); }};
    for (const Value& value : parameters) {
      const std::string& text = texts.emplace_back(std::visit(to_text, value.content));
      values.push_back(value.is_null() ? nullptr : text.c_str());
      lengths.push_back(static_cast<int>(text.size()));
      formats.push_back(std::holds_alternative<Blob>(value.content) ? binary_format : text_format);
    }
  }

  std::vector<std::string> texts;
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
};

class Postgres final : public Database {
 public:
  explicit Postgres(std::string url) : url_(std::move(url)) {}

  std::int64_t execute(std::string_view sql, std::span<const Value> parameters,
                       const RowSink& sink) override {
    // A transaction that loses its connection throws, so none ever goes on in a new one.
    const bool was_connected = connected();
    Result result = attempt(sql, parameters);
    // A connection that broke while idle is found out only now. Outside a transaction, try afresh.
    if (was_connected && !connected() && !in_transaction_) result = attempt(sql, parameters);
    check(result);
    if (sql == "COMMIT") in_transaction_ = false;

    std::vector<Value> row;
    for (int index = 0; sink && index < PQntuples(result.get()); ++index) {
      row.clear();
      for (int i = 0; i < PQnfields(result.get()); ++i) {
        row.push_back(column(result.get(), index, i));
      }
      sink(row);
    }
    return parse_number<std::int64_t>(PQcmdTuples(result.get())).value_or(0);
  }

  void define(std::string_view script) override {
    std::string text{script};
    replace_all(text, "BLOB", "BYTEA");
    replace_all(text, "WITHOUT ROWID", "");
    check({PQexec(connection(), text.c_str()), PQclear});
  }

  std::vector<std::string> tables() override {
    return all("SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()", {},
               first_text);
  }

  void begin() override {
    run("BEGIN");
    in_transaction_ = true;
  }

  void lock_schema() override { run("SELECT pg_advisory_xact_lock(hashtext('tercet'))::text"); }

  void tidy() override {}  // The database server does its own.

  void roll_back() noexcept override {
    in_transaction_ = false;
    if (connected()) PQclear(PQexec(connection_.get(), "ROLLBACK"));
  }

 private:
  [[nodiscard]] bool connected() const { return PQstatus(connection_.get()) == CONNECTION_OK; }

  PGconn* connection() {
    if (connected()) return connection_.get();
    // What the URL says comes last, and so overrides these.
    const std::array<const char*, 6> names{"connect_timeout", "tcp_user_timeout",
                                           "keepalives_idle", "application_name",
                                           "dbname",          nullptr};
    const std::array<const char*, 6> values{"3", "5000", "5", "tercet", url_.c_str(), nullptr};
    statements_.clear();
    connection_.reset(PQconnectdbParams(names.data(), values.data(), 1));
    if (!connected()) throw StoreError(first_line(PQerrorMessage(connection_.get())));
    PQsetNoticeProcessor(
        connection_.get(), [](void*, const char*) {}, nullptr);
    // A node that freezes within a transaction must not keep its rooms locked from their next
    // owner.
    check({PQexec(connection_.get(), "SET idle_in_transaction_session_timeout = '2s'"), PQclear});
    return connection_.get();
  }

  Result attempt(std::string_view sql, std::span<const Value> parameters) {
    PGconn* db = connection();
    auto known = statements_.find(sql);
    if (known == statements_.end()) {
      const std::string name = fmt::format("s{}", statements_.size());
      Result prepared{PQprepare(db, name.c_str(), std::string{sql}.c_str(), 0, nullptr), PQclear};
      if (PQresultStatus(prepared.get()) != PGRES_COMMAND_OK) return prepared;
      known = statements_.emplace(sql, name).first;
    }
    const Arguments arguments{parameters};
    return {PQexecPrepared(db, known->second.c_str(), static_cast<int>(parameters.size()),
                           arguments.values.data(), arguments.lengths.data(),
                           arguments.formats.data(), binary_format),
            PQclear};
  }

  void check(const Result& result) const {
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return;
    throw StoreError(first_line(PQerrorMessage(connection_.get())));
  }

  std::string url_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::map<std::string, std::string, std::less<>> statements_;
  bool in_transaction_ = false;
};

/// libpq's own complaints quote the URL, or the part of a password that it took for a host or port.
void check_url(const std::string& url) {
  PQconninfoOption* options = PQconninfoParse(url.c_str(), nullptr);
  bool good = options != nullptr && url.starts_with("postgres");
  for (const auto* option = options; good && option->keyword != nullptr; ++option) {
    const std::string_view keyword = option->keyword;
    if (option->val == nullptr || (keyword != "host" && keyword != "dbname")) continue;
    good = std::string_view{option->val}.find('@') == std::string_view::npos;
  }
  PQconninfoFree(options);
  if (good) return;
  throw StoreError(
      "the URL must be like postgresql://USER:PASSWORD@HOST/NAME, with any special "
      "characters of the password percent-encoded");
}

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url) {
  try {
    check_url(url);
    auto db = std::make_unique<Postgres>(url);
    migrate(*db);
    return db;
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("cannot use the PostgreSQL database: {}", error.what()));
  }
}

}  // namespace tercet
