#include "server/store/writer.hpp"

#include <pthread.h>

#include <utility>

namespace tercet {
namespace {

/// One more try gets past a deadlock between nodes without any player hearing of it.
constexpr int tries = 2;

}  // namespace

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
  pthread_setname_np(pthread_self(), "store-write");
  for (std::vector<Job> jobs;; jobs.clear()) {
    {
      std::unique_lock lock{mutex_};
      if (!work_.wait(lock, stop, [&] { return !waiting_.empty(); })) return;
      jobs.swap(waiting_);
    }
    std::vector<Outcome> outcomes = commit(jobs);
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      jobs[i].done(std::move(jobs[i].batch), std::move(outcomes[i]));
    }
  }
}

std::vector<Outcome> Writer::commit(const std::vector<Job>& jobs) {
  for (int attempt = 1;; ++attempt) {
    try {
      std::vector<Outcome> outcomes;
      db_->transact([&] {
        for (const Job& job : jobs) outcomes.emplace_back(apply(*db_, job.batch));
      });
      return outcomes;
    } catch (const StoreError& error) {
      if (attempt == tries) return {jobs.size(), error};
    }
  }
}

}  // namespace tercet
