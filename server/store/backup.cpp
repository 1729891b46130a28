#include "server/store/backup.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/sqlite.hpp"

namespace tercet {
namespace {

namespace fs = std::filesystem;

constexpr std::array file_endings{"", "-wal", "-shm"};

/// A file that is being written beside where it belongs, and goes unless it is put there.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : target_(target), path_(fmt::format("{}.part-{}", target.string(), getpid())) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor_ < 0)
      throw StoreError(fmt::format("cannot write {}: {}", target.string(),
                                   std::generic_category().message(errno)));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    close(descriptor_);
    std::error_code ignored;
    for (const char* ending : file_endings) fs::remove(path_ + ending, ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  void put_in_place() const {
    // Root may be doing this for the user that the server runs as.
    if (struct stat folder{};
        geteuid() == 0 && stat(fs::absolute(target_).parent_path().c_str(), &folder) == 0) {
      std::ignore = fchown(descriptor_, folder.st_uid, folder.st_gid);
    }
    if (fsync(descriptor_) != 0) throw StoreError(fmt::format("cannot write {}", target_.string()));
    fs::rename(path_, target_);
  }

 private:
  fs::path target_;
  std::string path_;
  int descriptor_;
};

}  // namespace

void write_backup(Database& db, const fs::path& file) {
  if (fs::exists(file)) throw StoreError(fmt::format("{} exists already", file.string()));
  const Draft draft{file};
  db.run("VACUUM INTO $1", {draft.path()});
  draft.put_in_place();
}

std::optional<fs::path> restore_backup(const Location& location, const fs::path& backup, Time now) {
  const auto refuse = [&](std::string_view why) {
    return StoreError(fmt::format("cannot restore {}: {}", backup.string(), why));
  };
  if (!fs::is_regular_file(backup)) throw refuse("there is no such file");
  if (fs::file_size(backup) == 0) throw refuse("it is empty");
  const DirectoryLock lock{location};
  const Draft draft{location.file()};
  fs::copy_file(backup, draft.path(), fs::copy_options::overwrite_existing);
  fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::owner_write);
  try {
    if (open_sqlite(draft.path())->one("PRAGMA integrity_check(1)", {}, first_text) != "ok")
      throw StoreError(": it is damaged");
  } catch (const StoreError& error) {
    const std::string_view why = error.what();
    throw refuse(why.substr(why.find(": ") + 2));
  }

  std::optional<fs::path> kept;
  for (const char* ending : file_endings) {
    const fs::path old = location.file().string() + ending;
    if (!fs::exists(old)) continue;
    kept = location.directory / fmt::format("replaced-{}", now.time_since_epoch().count());
    fs::create_directory(*kept);
    fs::rename(old, *kept / old.filename());
  }
  draft.put_in_place();
  return kept;
}

}  // namespace tercet
