#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/link/loop.hpp"
#include "client/link/server_address.hpp"
#include "common/messages.hpp"

namespace tercet {

/// One WebSocket to a room, plain or over TLS. Beast stays behind this, in channel.cpp.
class Channel {
 public:
  struct Handlers {
    std::function<void()> on_open;
    std::function<void(std::string_view)> on_text;
    /// Called once, also if it never opened, with a reason that is fit to show.
    std::function<void(CloseCode, const std::string&)> on_close;
  };

  /// Throws if the address's CA file cannot be read.
  static std::shared_ptr<Channel> open(Loop& loop, const ServerAddress& address, Handlers handlers);

  virtual ~Channel() = default;
  virtual void send(std::string text) = 0;
  /// Hangs up. No handler is called after this.
  virtual void abandon() = 0;
};

}  // namespace tercet
