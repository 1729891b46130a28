#include "server/store/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "common/overloaded.hpp"
#include "server/store/backup.hpp"
#include "server/store/schema.hpp"

namespace tercet {
namespace {

constexpr int busy_timeout_ms = 5000;
/// A checkpoint holds up commits while it waits for a reader, and a backup may read for minutes.
constexpr int checkpoint_timeout_ms = 3;
constexpr int long_log_pages = 10'000;
/// A larger file is not read through at start, which would make starting slower every year.
constexpr std::uintmax_t max_checked_bytes = 32 << 20;

template <auto Release>
struct Releases {
  void operator()(auto* handle) const { Release(handle); }
};

int bind(sqlite3_stmt* statement, int index, const Value& value) {
  const auto bind_content = Overloaded{
      [&](std::monostate) { return sqlite3_bind_null(statement, index); },
      [&](std::int64_t number) { return sqlite3_bind_int64(statement, index, number); },
      [&](double number) { return sqlite3_bind_double(statement, index, number); },
      [&](std::string_view text) {
        return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_STATIC, SQLITE_UTF8);
      },
      [&](Blob blob) {
        return sqlite3_bind_blob64(statement, index, blob.bytes.empty() ? "" : blob.bytes.data(),
                                   blob.bytes.size(), SQLITE_STATIC);
      },
  };
  return std::visit(bind_content, value.content);
}

Value column(sqlite3_stmt* statement, int index) {
  const int type = sqlite3_column_type(statement, index);
  if (type == SQLITE_NULL) return {};
  if (type == SQLITE_INTEGER) return sqlite3_column_int64(statement, index);
  if (type == SQLITE_FLOAT) return sqlite3_column_double(statement, index);
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, index));
  const std::string_view bytes{data,
                               static_cast<std::size_t>(sqlite3_column_bytes(statement, index))};
  return type == SQLITE_BLOB ? Value{Blob{bytes}} : Value{bytes};
}

/// SQLite goes on writing to a file that has been removed, replaced or cut short, with no error.
class FileWatch {
 public:
  explicit FileWatch(std::string path) : path_(std::move(path)), last_(look()) {}

  [[nodiscard]] const std::string& path() const { return path_; }

  bool is_intact(bool may_shrink) {
    const struct stat now = look();
    if (now.st_ino != last_.st_ino || (now.st_size < last_.st_size && !may_shrink)) return false;
    last_ = now;
    return true;
  }

 private:
  [[nodiscard]] struct stat look() const {
    struct stat status {};
    ::stat(path_.c_str(), &status);
    return status;
  }

  std::string path_;
  struct stat last_;
};

class Sqlite final : public Database {
 public:
  Sqlite(const std::filesystem::path& file, bool syncs) : syncs_(syncs) {
    // Counting memory takes a lock on every allocation. Only the first call has any effect.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* handle = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    const int status = sqlite3_open_v2(file.c_str(), &handle, flags, nullptr);
    db_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, busy_timeout_ms);
  }

  /// Closing folds the log into the file, which must not happen to one that is being refused.
  void set_checkpoint_on_close(bool on) {
    sqlite3_db_config(db_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
  }

  void watch_files(const std::string& file) {
    for (const char* ending : {"", "-wal", "-shm"}) files_.emplace_back(file + ending);
  }

  void wait() override {}
  [[nodiscard]] const Dialect& dialect() const override {
    // A transaction that writes has the whole file to itself, so no row needs a lock.
    static const Dialect ours{.blob = "BLOB", .keyed = "WITHOUT ROWID"};
    return ours;
  }
  void hang_up() override {}

  void send(std::string_view sql, std::span<const Value> parameters, RowSink sink,
            CountSink count) override {
    const Statement& known = prepared(sql, parameters.size());
    const std::unique_ptr<sqlite3_stmt, Releases<sqlite3_reset>> statement{known.handle.get()};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (known.places[i] != 0) check(bind(statement.get(), known.places[i], parameters[i]));
    }

    std::vector<Value> row;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) {
      row.clear();
      for (int i = 0; i < sqlite3_column_count(statement.get()); ++i) {
        row.push_back(column(statement.get(), i));
      }
      if (sink) sink(row);
    }
    if (status != SQLITE_DONE) check(status);
    if (count) count(sqlite3_changes(db_.get()));
  }

  void define(std::string_view script) override {
    check(sqlite3_exec(db_.get(), std::string{script}.c_str(), nullptr, nullptr, nullptr));
  }

  std::vector<std::string> tables() override {
    return all("SELECT name FROM sqlite_master WHERE type = 'table'", {}, first_text);
  }

  std::int64_t bytes() override {
    return one("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", {},
               first_number)
        .value_or(0);
  }

  void begin() override {
    check_files();
    run("BEGIN IMMEDIATE");
  }
  void commit() override {
    run("COMMIT");
    unsynced_ = syncs_;
  }

  void append(std::string_view sql, Parameters parameters) override {
    // It writes to the log alone. The other files are looked at by the next full transaction.
    if (!fault_.empty() || (!files_.empty() && !files_.at(1).is_intact(true))) check_files();
    run(sql, parameters);
    unsynced_ = syncs_;
  }

  /// After the commit and not within it, so that no other connection waits for the disk.
  void sync() override {
    if (unsynced_) sync_file(SQLITE_FCNTL_JOURNAL_POINTER);
    unsynced_ = false;
  }
  void lock_schema() override {}  // A transaction has the whole file to itself.

  void tidy() override {
    if (std::ranges::any_of(files_, [](FileWatch& file) { return !file.is_intact(true); })) return;
    if (checkpoint(SQLITE_CHECKPOINT_PASSIVE) < long_log_pages) return;
    // The log starts again only once all of it is in the file, and under constant play that needs a
    // pass for which commits wait. So first leave that pass little to copy and little to sync.
    for (const int mode : {SQLITE_CHECKPOINT_PASSIVE, SQLITE_CHECKPOINT_FULL}) {
      sync_file(SQLITE_FCNTL_FILE_POINTER);
      if (lengthen_log()) checkpoint(mode);
    }
  }

  void roll_back() noexcept override {
    // After a full disk SQLite has rolled back already, and this fails harmlessly.
    sqlite3_exec(db_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }

 private:
  struct Statement {
    std::unique_ptr<sqlite3_stmt, Releases<sqlite3_finalize>> handle;
    /// SQLite takes $1, $2 and so on for names, and numbers them as it meets them.
    std::vector<int> places;
  };

  void check(int status) const {
    if (status == SQLITE_OK) return;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
      throw RowError(fmt::format("it is damaged: {}", sqlite3_errmsg(db_.get())));
    if (status == SQLITE_CONSTRAINT || status == SQLITE_TOOBIG)
      throw RowError(sqlite3_errmsg(db_.get()));
    throw StoreError(sqlite3_errmsg(db_.get()));
  }

  /// Refuses to go on with files that the next start would not find, and saves what it still can.
  void check_files() {
    for (FileWatch& file : files_) {
      if (!fault_.empty() || file.is_intact(&file != &files_.front())) continue;
      fault_ = fmt::format("{} has been removed, replaced or cut short", file.path());
      rescue();
    }
    if (!fault_.empty()) throw StoreError(fault_);
  }

  /// Each connection that finds the fault writes the copy again, because it may have committed
  /// after another connection found it.
  void rescue() {
    static std::mutex one_at_a_time;
    const std::scoped_lock lock{one_at_a_time};
    const std::filesystem::path copy =
        fmt::format("{}.rescued-{}", files_.front().path(), getpid());
    try {
      std::filesystem::create_directories(copy.parent_path());
      write_backup(*this, copy);
      fault_ += fmt::format(". Stop the server, and run: tercet-server restore {}", copy.string());
    } catch (const std::runtime_error& error) {
      fault_ += fmt::format(", and its data could not be rescued: {}", error.what());
    }
  }

  /// Changes when anything has been committed, by this connection or by another.
  std::pair<std::int64_t, int> version() {
    return {one("PRAGMA data_version", {}, first_number).value_or(0),
            sqlite3_total_changes(db_.get())};
  }

  /// Copies what it can of the log into the file, and gives the log's length in pages.
  int checkpoint(int mode) {
    // Before SQLite 3.51.3, a passive checkpoint that starts on a fully copied log can corrupt the
    // file if a commit restarts the log just then. A commit since the last one, or pages that it
    // left, rule that out. A full checkpoint needs the same care, since it turns passive when it
    // cannot get its lock.
    if (all_copied_ && version() == checkpointed_) return log_pages_;
    int copied = 0;
    sqlite3_busy_timeout(db_.get(), checkpoint_timeout_ms);
    const int status = sqlite3_wal_checkpoint_v2(db_.get(), "main", mode, &log_pages_, &copied);
    sqlite3_busy_timeout(db_.get(), busy_timeout_ms);
    if (status != SQLITE_BUSY) check(status);
    checkpointed_ = version();
    all_copied_ = copied == log_pages_;
    return log_pages_;
  }

  /// Commits no change, so that `checkpoint` knows that there is something to copy. It gives up
  /// soon if another connection is writing.
  bool lengthen_log() {
    sqlite3_busy_timeout(db_.get(), checkpoint_timeout_ms);
    const int status =
        sqlite3_exec(db_.get(), "PRAGMA user_version = 0", nullptr, nullptr, nullptr);
    sqlite3_busy_timeout(db_.get(), busy_timeout_ms);
    if (status == SQLITE_OK) all_copied_ = false;
    return status == SQLITE_OK;
  }

  void sync_file(int which) {
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(db_.get(), "main", which, &file));
    if (file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK) {
      throw StoreError("the file could not be synced");
    }
  }

  const Statement& prepared(std::string_view sql, std::size_t parameters) {
    if (const auto known = statements_.find(sql); known != statements_.end()) return known->second;
    sqlite3_stmt* handle = nullptr;
    check(
        sqlite3_prepare_v2(db_.get(), sql.data(), static_cast<int>(sql.size()), &handle, nullptr));
    Statement& statement = statements_[std::string{sql}];
    statement.handle.reset(handle);
    for (std::size_t number = 1; number <= parameters; ++number)
      statement.places.push_back(
          sqlite3_bind_parameter_index(handle, fmt::format("${}", number).c_str()));
    return statement;
  }

  bool syncs_;
  bool unsynced_ = false;
  std::unique_ptr<sqlite3, Releases<sqlite3_close>> db_;
  std::map<std::string, Statement, std::less<>> statements_;
  std::vector<FileWatch> files_;
  std::string fault_;
  std::pair<std::int64_t, int> checkpointed_;
  bool all_copied_ = true;
  int log_pages_ = 0;
};

void check_health(Database& db, const std::filesystem::path& file) {
  std::error_code missing;
  if (std::filesystem::file_size(file, missing) > max_checked_bytes) return;
  if (db.one("PRAGMA quick_check(1)", {}, first_text) != "ok") throw StoreError("it is damaged");
}

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file, bool syncs) {
  try {
    auto db = std::make_unique<Sqlite>(file, syncs);
    db->set_checkpoint_on_close(false);
    check_health(*db, file);
    schema_version(*db);
    db->set_checkpoint_on_close(true);
    // Each change writes a whole page.
    db->run("PRAGMA page_size = 2048");
    db->run("PRAGMA cache_size = -2000");
    db->run("PRAGMA journal_mode = WAL");
    // `tidy` must know of every checkpoint.
    db->run("PRAGMA wal_autocheckpoint = 0");
    db->run("PRAGMA synchronous = NORMAL");  // And `sync` does what FULL would add.
    db->run("PRAGMA temp_store = MEMORY");   // So that play needs no spare descriptor.
    db->tables();                            // Reading makes the log's files.
    db->watch_files(file.string());
    return db;
  } catch (const StoreError& error) {
    throw UnusableFile(file, error.what());
  }
}

}  // namespace tercet
