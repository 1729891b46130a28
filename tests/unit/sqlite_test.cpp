// What only SQLite has: a log that must be folded into the file, beside commits and backups.

#include "server/store/sqlite.hpp"

#include <gtest/gtest.h>

#include "tests/rigs/scratch.hpp"

namespace tercet::test {
namespace {

TEST(SqliteLog, ABackupHoldsUpNoCommitAndTheLogStartsAgainAfterIt) {
  const Scratch scratch;
  const auto writer = open_sqlite(scratch.database);
  const auto tidier = open_sqlite(scratch.database);
  const auto backup = open_sqlite(scratch.database);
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

}  // namespace
}  // namespace tercet::test
