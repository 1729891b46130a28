#include "server/hub/writer.hpp"

#include <utility>

#include "common/thread_name.hpp"

namespace tercet {
Writer::Writer(std::unique_ptr<Database> db)
    : db_(std::move(db)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Writer::submit(Batch batch, Done done) {
  {
    const std::scoped_lock lock{mutex_};
    waiting_.push_back({std::move(batch), std::move(done)});
  }
  work_.notify_one();
}

void Writer::run(const std::stop_token& stop) {
  name_this_thread("store-write");
  for (std::vector<Job> jobs;; jobs.clear()) {
    {
      std::unique_lock lock{mutex_};
      if (!work_.wait(lock, stop, [&] { return !waiting_.empty(); })) return;
      jobs.swap(waiting_);
    }
    for (Job& job : jobs) {
      Outcome outcome = outcome_of(*db_, job.batch);
      job.done(std::move(job.batch), std::move(outcome));
    }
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
