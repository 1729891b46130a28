// What only SQLite has: a log that must be folded into the file, beside commits and backups.

#include <gtest/gtest.h>

#include <fstream>

#include "server/store/backup.hpp"
#include "tests/rigs/scratch.hpp"

namespace tercet::test {
namespace {

void as_it_is(Database&) {}

void restore_what_was_rescued(const Scratch& scratch) {
  const std::string rescued = scratch.database.string() + ".rescued-" + std::to_string(getpid());
  restore_backup({scratch.directory}, rescued, {}, as_it_is);
}

TEST(SqliteLog, ABackupHoldsUpNoCommitAndTheLogStartsAgainAfterIt) {
  const Scratch scratch;
  const auto writer = fresh_database(scratch.database);
  const auto tidier = fresh_database(scratch.database);
  const auto backup = fresh_database(scratch.database);
  auto log_after_a_write = [&, day = 0]() mutable {
    writer->run("INSERT INTO puzzles VALUES ($1, zeroblob(25000000))", {++day});
    tidier->tidy();
    return std::filesystem::file_size(scratch.database.string() + "-wal") / 25'000'000;
  };

  backup->run("BEGIN");
  ASSERT_TRUE(backup->any("SELECT 1 FROM tercet"));
  EXPECT_EQ(log_after_a_write(), 1);
  EXPECT_EQ(log_after_a_write(), 2);
  backup->run("COMMIT");
  tidier->tidy();
  EXPECT_EQ(log_after_a_write(), 2);
}

TEST(SqliteFiles, NoCommitIsMadeOnceAFileHasGoneAndWhatWasThereIsRescued) {
  for (const char* ending : {"", "-wal", "-shm"}) {
    const Scratch scratch;
    auto db = fresh_database(scratch.database);
    db->transact([&] { db->run("INSERT INTO puzzles VALUES (1, 'deck')"); });
    std::filesystem::remove(scratch.database.string() + ending);
    EXPECT_THROW(db->transact([] {}), StoreError) << ending;
    db.reset();
    restore_what_was_rescued(scratch);
    EXPECT_TRUE(fresh_database(scratch.database)->any("SELECT 1 FROM puzzles")) << ending;
  }
}

TEST(SqliteFiles, TheRescueHasWhatWasAppendedAfterAnotherConnectionFoundTheFault) {
  const Scratch scratch;
  auto writer = fresh_database(scratch.database);
  auto reader = fresh_database(scratch.database);
  std::filesystem::remove(scratch.database);
  EXPECT_THROW(reader->transact([] {}), StoreError);
  writer->append("INSERT INTO puzzles VALUES (1, 'deck')", {});
  EXPECT_THROW(writer->transact([] {}), StoreError);
  writer.reset();
  reader.reset();
  restore_what_was_rescued(scratch);
  EXPECT_TRUE(fresh_database(scratch.database)->any("SELECT 1 FROM puzzles"));
}

TEST(SqliteFiles, ARestoreChecksTheBackupKeepsWhatItReplacesAndWaitsForTheServer) {
  const Scratch scratch;
  const Location location{scratch.directory};
  const auto backup = scratch.directory / "backup";
  write_backup(*fresh_database(scratch.database), backup);
  location.open()->run("INSERT INTO puzzles VALUES (1, 'deck')");
  std::ofstream{scratch.directory / "notes"}
      << "not a database at all, but long enough to be taken for one";
  EXPECT_THROW(restore_backup(location, scratch.directory / "notes", {}, as_it_is), StoreError);
  {
    const DirectoryLock server{location};
    EXPECT_THROW(restore_backup(location, backup, {}, as_it_is), StoreError);
  }
  const auto kept = restore_backup(location, backup, {}, as_it_is);
  EXPECT_FALSE(location.open()->any("SELECT 1 FROM puzzles"));
  EXPECT_TRUE(Location{kept.value_or("")}.open()->any("SELECT 1 FROM puzzles"));
}

}  // namespace
}  // namespace tercet::test
