#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <variant>
#include <vector>

#include "server/hub/batch.hpp"

namespace tercet {

/// A commit's result. After an error, the batch may or may not have been applied.
using Outcome = std::variant<Receipt, StoreError>;

Outcome outcome_of(Database& db, const Batch& batch);

/// The storage thread, which commits the batches of all game threads in turn.
class Writer {
 public:
  /// Called on the storage thread, which hands the batch back.
  using Done = std::function<void(Batch, Outcome)>;

  explicit Writer(std::unique_ptr<Database> db);

  void submit(Batch batch, Done done);

 private:
  struct Job {
    Batch batch;
    Done done;
  };

  void run(const std::stop_token& stop);

  std::unique_ptr<Database> db_;
  std::mutex mutex_;
  std::condition_variable_any work_;
  std::vector<Job> waiting_;
  std::jthread thread_;
};

}  // namespace tercet
