#include "server/hub/writer.hpp"

#include <utility>

#include "common/thread_name.hpp"

namespace tercet {

Writer::Writer(const Location& store) {
  while (threads_.size() < store.writers()) {
    threads_.emplace_back(
        [this, db = store.open()](const std::stop_token& stop) { run(*db, stop); });
  }
}

void Writer::submit(Batch batch, Done done) {
  {
    const std::scoped_lock lock{mutex_};
    waiting_.push_back({std::move(batch), std::move(done)});
  }
  work_.notify_one();
}

void Writer::run(Database& db, const std::stop_token& stop) {
  name_this_thread("store-write");
  for (std::uint64_t silences_known = 0;;) {
    std::unique_lock lock{mutex_};
    if (!work_.wait(lock, stop, [&] { return !waiting_.empty(); })) return;
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    // What silenced one connection has silenced the others, and each would take as long to tell.
    const std::uint64_t silences = silences_;
    if (std::exchange(silences_known, silences) != silences) db.hang_up();
    const auto began = std::chrono::steady_clock::now();
    Outcome outcome = outcome_of(db, job.batch);
    if (std::chrono::steady_clock::now() - began >= slow_commit) ++silences_;
    job.done(std::move(job.batch), std::move(outcome));
  }
}

Outcome outcome_of(Database& db, const Batch& batch) {
  try {
    return commit(db, batch);
  } catch (const StoreError& error) {
    return error;
  }
}

}  // namespace tercet
