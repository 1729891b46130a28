#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>

#include "common/time.hpp"

namespace tercet {
namespace {

/// Left to itself, the kernel hides megabytes for each client that does not read.
constexpr int send_buffer_bytes = 64 * 1024;
/// Accepting again at once after an error would spin.
constexpr Millis pause_after_error = 100ms;

}  // namespace

Listener::Listener(const Executor& executor, const Endpoint& where)
    : acceptor_(executor), pause_(executor) {
  ErrorCode error = listen(where);
  if (error == asio::error::address_family_not_supported && where.ip.is_unspecified()) {
    error = listen({asio::ip::address_v4::any(), where.port});
  }
  if (!error) return;
  throw std::runtime_error(fmt::format("cannot listen on {}: {}", where.text(),
                                       error == asio::error::address_in_use
                                           ? "the port is in use. Choose another with --listen."
                                           : error.message()));
}

ErrorCode Listener::listen(const Endpoint& where) {
  const Tcp::endpoint endpoint{where.ip, where.port};
  ErrorCode error;
  acceptor_.open(endpoint.protocol(), error);
  if (error) return error;
  if (!where.ip.is_v4()) acceptor_.set_option(asio::ip::v6_only{false});
  acceptor_.set_option(Socket::reuse_address{true});
  // Accepted sockets inherit these two.
  acceptor_.set_option(Tcp::no_delay{true});
  acceptor_.set_option(Socket::send_buffer_size{send_buffer_bytes});
  acceptor_.bind(endpoint, error);
  if (!error) acceptor_.listen(Socket::max_listen_connections, error);
  return error;
}

Endpoint Listener::endpoint() const {
  const Tcp::endpoint local = acceptor_.local_endpoint();
  return {local.address(), local.port()};
}

void Listener::start(std::function<void(Socket)> on_socket) {
  on_socket_ = std::move(on_socket);
  accept();
}

void Listener::close() { acceptor_.close(); }

void Listener::accept() {
  acceptor_.async_accept([this](ErrorCode error, Socket socket) {
    if (!acceptor_.is_open()) return;
    if (!error) {
      on_socket_(std::move(socket));
      return accept();
    }
    if (const auto now = std::chrono::steady_clock::now(); now > quiet_until_) {
      spdlog::warn("new connections must wait: {}", error.message());
      quiet_until_ = now + 1min;
    }
    pause_.expires_after(pause_after_error);
    pause_.async_wait([this](ErrorCode) { accept(); });
  });
}

}  // namespace tercet
