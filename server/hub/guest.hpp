#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/commands.hpp"
#include "common/messages.hpp"

namespace tercet {

class HostedRoom;

/// The far end of a connection. Neither function may call back into the hub.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(std::string_view text) = 0;
  virtual void close(CloseCode code, std::string_view reason) = 0;
};

/// A connection, as the hub sees it.
struct Guest {
  enum class Stage : std::uint8_t { outside, at_the_door, inside, gone };

  /// Null once the connection has ended.
  Peer* peer = nullptr;
  std::string room_name;
  /// What the limits on one address count it under.
  std::string address;

  Stage stage = Stage::outside;
  /// Its welcome has been sent, so the room's messages can follow.
  bool welcomed = false;
  PlayerId player{};
  /// Set while it is inside.
  HostedRoom* room = nullptr;
  /// What it sent on the heels of its `join`.
  std::vector<Request> early;

  void send(std::string_view text) const {
    if (peer != nullptr) peer->send(text);
  }

  /// It has no more say, though messages may still be on their way to it.
  void dismiss() {
    stage = Stage::gone;
    room = nullptr;
  }
};

using GuestPtr = std::shared_ptr<Guest>;

}  // namespace tercet
