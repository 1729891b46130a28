#pragma once

#include <deque>
#include <memory>
#include <thread>
#include <vector>

#include <functional>
#include <optional>
#include <utility>
#include "server/accounts/keys.hpp"
#include "server/hub/hub.hpp"
#include "server/net/connection.hpp"
#include "server/net/workload.hpp"

namespace tercet {

/// A game thread: one hub, all its rooms' sockets, and the timer that drives them.
class Worker {
 public:
  Worker(std::size_t number, HubOptions options, const NetLimits& limits, Writer& writer,
         Metrics& metrics);

  // From any thread.
  void adopt(Upgrade upgrade);
  /// Calls `done`, on this thread, once its rooms have heard what has been done to them.
  void fetch_news(std::function<void()> done);
  /// Has the thread store everything, close its sockets and end.
  void stop();
  void join() { thread_.join(); }

  // For its connections. Each handler begins with `wake` and ends with `finish_turn`.
  Instant wake();
  void finish_turn();
  void finish_turn_soon();
  void flush_later(std::shared_ptr<Connection> connection);
  void lose(Guest& guest);

  [[nodiscard]] Hub& hub() { return hub_; }
  [[nodiscard]] const NetLimits& limits() const { return limits_; }
  [[nodiscard]] Executor executor() { return io_.get_executor(); }
  [[nodiscard]] Instant now() const { return now_; }
  [[nodiscard]] const Workload& workload() const { return workload_; }

 private:
  void post(auto work);
  void commit(Batch batch);
  void flush_all();
  void check_some_connections();
  void set_timer();
  void wind_down();

  const NetLimits& limits_;
  Writer& writer_;
  Metrics& metrics_;
  SystemRandom random_;
  Instant now_;
  /// How long the process has been frozen in all, which no game should feel.
  Micros frozen_{0};
  Hub hub_;

  asio::io_context io_{1};
  Timer timer_{io_.get_executor()};
  Instant timer_set_for_ = Instant::max();
  bool finish_posted_ = false;

  /// In the order of checking. One that has ended stays until its turn comes.
  std::deque<std::shared_ptr<Connection>> connections_;
  std::size_t open_connections_ = 0;
  Instant next_check_;
  Workload workload_;
  std::vector<std::shared_ptr<Connection>> to_flush_;
  /// Set once all is stored, and only the closing of the sockets is left.
  std::optional<Instant> give_up_at_;

  std::jthread thread_;
};

}  // namespace tercet
