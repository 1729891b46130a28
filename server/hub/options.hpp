#pragma once

#include <functional>
#include <string>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include "common/wire.hpp"
#include "server/accounts/password.hpp"
#include "server/accounts/word_list.hpp"
#include "server/room/room.hpp"

namespace tercet {

/// Where other people can reach a server. Either may be empty.
struct ServerUrls {
  std::string public_url;
  std::string lan_url;
  /// It runs in a container with no public URL, and so cannot tell.
  bool container = false;
  /// The path that everything is served under, such as "/set", or "". Both URLs end with it.
  std::string base;
};

/// The limits on one address, which all threads share. This one sets none.
class Quota {
 public:
  virtual ~Quota() = default;
  virtual Expected<> allow_new_room(const std::string& /*address*/) { return {}; }
  /// Refuses an address that has stored all that it may for now.
  virtual Expected<> allow_storing(const std::string& /*address*/) { return {}; }
  virtual void note_stored(const std::string& /*address*/, std::size_t /*bytes*/) {}
  /// At a code or a password.
  virtual Expected<> allow_guess(const std::string& /*address*/) { return {}; }
  virtual void note_wrong_guess(const std::string& /*address*/) {}

  /// Passes on whether a guess is right, unless the address has made too many that were not.
  Expected<bool> judge_guess(const std::string& address, bool is_right) {
    return allow_guess(address).map([&] {
      if (!is_right) note_wrong_guess(address);
      return is_right;
    });
  }
};

struct HubOptions {
  ReadLimits reading;
  RoomLimits room;
  /// In memory, on all threads together.
  std::int64_t max_rooms = 50'000;
  /// How long a room with nobody in it stays in memory.
  Millis idle_room_time = 1min;
  Millis min_set_time = 600ms;
  /// The least time from one commit to the next. Under load, it is what makes them groups: a claim
  /// waits for half of it, and a shorter one costs more CPU.
  Micros commit_interval = 6ms;
  /// The number of this game thread, if its plain moves go into the move log. They may only where
  /// no other server can take a room.
  std::optional<std::uint8_t> log_thread;
  /// With more than one, a move need not wait for a far database to finish the commit before.
  std::size_t commits_at_once = 1;
  /// Lifts a room's limit on commands.
  bool unlimited = false;
  ServerUrls urls;
  /// Makes the server private.
  std::optional<Password> password;
  /// Only a sign-in proxy can give someone an identity.
  bool needs_sign_in = false;
  std::shared_ptr<const WordList> blocked_words = std::make_shared<const WordList>();
  std::shared_ptr<Quota> quota = std::make_shared<Quota>();

  [[nodiscard]] PasswordStamp password_stamp() const {
    return password ? password->stamp() : PasswordStamp::none;
  }
  [[nodiscard]] bool admits(PasswordStamp stamp) const {
    return !password || password->stamp() == stamp;
  }
  [[nodiscard]] Expected<> check_name(std::string_view name) const {
    return blocked_words->finds_in(name) ? refused("blocked_name") : Expected<>{};
  }
  [[nodiscard]] Expected<> check_title(std::string_view title) const {
    return blocked_words->finds_in(title) ? refused("blocked_title") : Expected<>{};
  }
  [[nodiscard]] std::string invitation() const { return password ? password->invitation() : ""; }
};

}  // namespace tercet
