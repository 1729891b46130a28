#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace tercet {

using Moment = std::chrono::steady_clock::time_point;

inline Moment moment_now() { return std::chrono::steady_clock::now(); }

/// A client's one event loop. Asio stays behind it.
class Loop {
 public:
  using Work = std::function<void()>;

  Loop();

  /// Runs until `stop`, and can then be run again.
  void run();
  /// The same, and meanwhile does `work` again and again.
  void run_polling(std::chrono::nanoseconds interval, const Work& work);
  void stop();

  /// From any thread.
  void post(Work work);
  void after(std::chrono::nanoseconds delay, Work work);
  /// Takes SIGINT, SIGTERM and SIGHUP.
  void on_interrupt(Work work);

  [[nodiscard]] boost::asio::io_context& context() { return *io_; }

 private:
  std::shared_ptr<boost::asio::io_context> io_;
};

}  // namespace tercet
