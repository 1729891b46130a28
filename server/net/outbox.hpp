#pragma once

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <string>

#include "server/net/asio.hpp"

namespace tercet {

/// The layer between a WebSocket and its socket. A write only adds to a buffer, whole and at once,
/// so that the WebSocket never has one outstanding, and all that a connection is owed goes out in
/// one system call at the next `flush`.
class Outbox {
 public:
  using executor_type = Executor;  // NOLINT(readability-identifier-naming): Asio's name

  explicit Outbox(Socket socket) : socket_(std::move(socket)) {}

  [[nodiscard]] std::size_t backlog() const { return unsent_.size(); }

  /// Sends as much as the kernel will take now.
  void flush() {
    if (unsent_.empty()) return;
    ErrorCode error;
    const std::size_t sent = socket_.write_some(asio::buffer(unsent_), error);
    // A broken socket is the reader's to report. Idle connections keep no buffer.
    if (sent == unsent_.size() || (error && error != asio::error::would_block)) {
      std::string{}.swap(unsent_);
    } else {
      unsent_.erase(0, sent);
    }
  }

  // The rest is what Beast asks of a stream.

  Executor get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  std::size_t read_some(const auto& buffers, auto&... error) {
    return socket_.read_some(buffers, error...);
  }

  void async_read_some(const auto& buffers, auto&& handler) {
    socket_.async_read_some(boost::beast::buffers_front(buffers),
                            std::forward<decltype(handler)>(handler));
  }

  std::size_t write_some(const auto& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  std::size_t write_some(const auto& buffers) {
    const std::size_t before = unsent_.size();
    unsent_.reserve(before + asio::buffer_size(buffers) + room_for_a_reply);
    for (const asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      unsent_.append(static_cast<const char*>(buffer.data()), buffer.size());
    }
    return unsent_.size() - before;
  }

  /// Beast's own pongs and closes, which no flush of ours would follow.
  void async_write_some(const auto& buffers, auto&& handler) {
    const std::size_t size = write_some(buffers);
    flush();
    asio::post(get_executor(), boost::beast::bind_front_handler(
                                   std::forward<decltype(handler)>(handler), ErrorCode{}, size));
  }

  friend void async_teardown(boost::beast::role_type role, Outbox& outbox, auto&& handler) {
    boost::beast::websocket::async_teardown(role, outbox.socket_,
                                            std::forward<decltype(handler)>(handler));
  }

 private:
  static constexpr std::size_t room_for_a_reply = 64;

  Socket socket_;
  std::string unsent_;
};

}  // namespace tercet
