#include "client/link/loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tercet {

namespace asio = boost::asio;

Loop::Loop() : io_(std::make_shared<asio::io_context>(1)) {}

void Loop::run() {
  const auto keep_running = asio::make_work_guard(*io_);
  io_->run();
  io_->restart();
}

void Loop::run_polling(std::chrono::nanoseconds interval, const Work& work) {
  const auto keep_running = asio::make_work_guard(*io_);
  for (work(); !io_->stopped();) {
    io_->run_for(interval);
    if (!io_->stopped()) work();
  }
  io_->restart();
}

void Loop::stop() { io_->stop(); }

void Loop::post(Work work) { asio::post(*io_, std::move(work)); }

void Loop::after(std::chrono::nanoseconds delay, Work work) {
  auto timer = std::make_shared<asio::steady_timer>(*io_, delay);
  timer->async_wait([timer, work = std::move(work)](boost::system::error_code) { work(); });
}

void Loop::on_interrupt(Work work) {
  auto signals = std::make_shared<asio::signal_set>(*io_, SIGINT, SIGTERM, SIGHUP);
  signals->async_wait(
      [signals, work = std::move(work)](boost::system::error_code, int) { work(); });
}

}  // namespace tercet
