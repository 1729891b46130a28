#include "server/net/worker.hpp"

#include <fmt/format.h>

#include <boost/asio/executor_work_guard.hpp>
#include <utility>

#include <algorithm>
#include <cstdint>
#include "common/thread_name.hpp"
#include "server/net/clock.hpp"

namespace tercet {
namespace {

/// Each connection is checked at least once a second, a few at a time so that no claim waits long.
constexpr std::int64_t checked_at_once = 50;
/// A large commit is sent in parts, whose buffers are used again while they are still in the cache.
constexpr std::size_t flushed_at_once = 128;
/// A thread that is this late for its timer has not been running.
constexpr Millis longest_delay = 200ms;
constexpr Millis time_to_close = 500ms;

}  // namespace

Worker::Worker(std::size_t number, HubOptions options, const NetLimits& limits, Writer& writer,
               Metrics& metrics)
    : limits_(limits),
      writer_(writer),
      metrics_(metrics),
      now_(clock_now()),
      hub_(std::move(options), random_, metrics, now_),
      thread_([this, number] {
        name_this_thread(fmt::format("game-{}", number));
        const auto keep_running = asio::make_work_guard(io_);
        finish_turn();
        io_.run();
      }) {}

void Worker::post(auto work) {
  asio::post(io_, [this, work = std::move(work)]() mutable {
    wake();
    work();
    finish_turn();
  });
}

void Worker::adopt(Upgrade upgrade) {
  post([this, upgrade = std::move(upgrade)]() mutable {
    const auto connection = Connection::open(*this, std::move(upgrade));
    if (!connection) return;
    workload_.note_newcomer(now_);
    connections_.push_back(connection);
    ++open_connections_;
    ++metrics_.connections;
  });
}

void Worker::fetch_news(std::function<void()> done) {
  post([this, done = std::move(done)] { hub_.commits().fetch_news(done, now_); });
}

void Worker::stop() {
  post([this] { hub_.commits().stop(now_); });
}

Instant Worker::wake() {
  const Instant before = std::exchange(now_, clock_now() - frozen_);
  // Then its time stands still too, and what players sent meanwhile is read before any clock runs
  // out.
  if (now_ - longest_delay > timer_set_for_) {
    const Instant resumed = std::max(before, timer_set_for_ - longest_delay);
    frozen_ += now_ - resumed;
    now_ = resumed;
  }
  hub_.set_date(date_now(), now_);
  return now_;
}

void Worker::finish_turn() {
  // The commit first, so that the store works while the sockets are written.
  if (auto batch = hub_.commits().stopped() ? std::nullopt : hub_.commits().take_batch(now_))
    commit(std::move(*batch));
  flush_all();
  if (hub_.commits().stopped()) wind_down();
  set_timer();
  workload_.note_turn(now_, clock_now() - frozen_);
}

void Worker::finish_turn_soon() {
  const bool needed = !to_flush_.empty() || hub_.next_deadline() < timer_set_for_;
  if (needed && !std::exchange(finish_posted_, true)) post([this] { finish_posted_ = false; });
}

void Worker::flush_later(std::shared_ptr<Connection> connection) {
  if (to_flush_.size() == flushed_at_once) flush_all();
  to_flush_.push_back(std::move(connection));
}

void Worker::flush_all() {
  for (const auto& connection : to_flush_) connection->flush(now_);
  to_flush_.clear();
}

void Worker::lose(Guest& guest) {
  --open_connections_;
  --metrics_.connections;
  hub_.disconnect(guest, now_);
}

void Worker::commit(Batch batch) {
  writer_.submit(std::move(batch), [this](Batch returned, Outcome result) {
    post([this, done = std::move(returned), outcome = std::move(result)]() mutable {
      hub_.commits().take_outcome(std::move(done), std::move(outcome), now_);
    });
  });
}

void Worker::check_some_connections() {
  const std::int64_t all = std::ssize(connections_);
  next_check_ = now_ + Micros{1s} * checked_at_once / std::max(all, 4 * checked_at_once);
  for (std::int64_t count = std::min(all, checked_at_once); count > 0; --count) {
    auto connection = std::move(connections_.front());
    connections_.pop_front();
    if (connection->check(now_)) connections_.push_back(std::move(connection));
  }
}

void Worker::set_timer() {
  Instant due = give_up_at_.value_or(hub_.next_deadline());
  if (!connections_.empty()) due = std::min(due, next_check_);
  // A timer that is early does no harm, and setting one is a system call.
  if (due >= timer_set_for_) return;
  timer_set_for_ = due;
  timer_.expires_after(due - now_);
  timer_.async_wait([this](ErrorCode cancelled) {
    if (cancelled) return;
    wake();
    timer_set_for_ = Instant::max();
    hub_.tick(now_);
    if (now_ >= next_check_) check_some_connections();
    finish_turn();
  });
}

void Worker::wind_down() {
  if (!give_up_at_) {
    give_up_at_ = now_ + time_to_close;
    for (const auto& connection : connections_) {
      connection->close(CloseCode::come_back, "The server is restarting.");
    }
  }
  if (open_connections_ == 0 || now_ >= *give_up_at_) io_.stop();
}

}  // namespace tercet
