#pragma once

#include <functional>

#include "server/net/address.hpp"
#include "server/net/asio.hpp"

namespace tercet {

/// Accepts connections, and outlasts running out of descriptors.
class Listener {
 public:
  /// Throws an error that is fit to show.
  Listener(const Executor& executor, const Endpoint& where);

  [[nodiscard]] Endpoint endpoint() const;
  void start(std::function<void(Socket)> on_socket);
  void close();

 private:
  ErrorCode listen(const Endpoint& where);
  void accept();

  asio::basic_socket_acceptor<Tcp, Executor> acceptor_;
  Timer pause_;
  std::function<void(Socket)> on_socket_;
  std::chrono::steady_clock::time_point quiet_until_;
};

}  // namespace tercet
