#pragma once

#include <memory>
#include <optional>

#include "client/console/card_words.hpp"
#include "client/console/identity.hpp"
#include "client/console/launch.hpp"
#include "client/link/fetch.hpp"

namespace tercet::console {

class Menu;

/// Who is playing, and on which server.
struct Client {
  Loop loop;
  ServerAddress server;
  bool offline = false;
  std::optional<Face> face;
  /// As given by --name.
  std::string given_name;
  std::unique_ptr<Identity> identity;
  bool interrupted = false;

  /// Goes to a server, with the identity that this machine has there.
  void use(ServerAddress address);
  /// Asks a route as this player, and throws the message of any refusal.
  [[nodiscard]] Fetched get(const std::string& path) const;
  /// Whether the server is private, and has had no password from this identity. It tries the key
  /// of the link first.
  [[nodiscard]] bool lacks_password() const;
  /// Takes the identity that has this key, or this code from another device or a teacher. Throws if
  /// the server knows neither.
  void become(const std::string& key_or_code) const;
  /// Throws if the server refuses it.
  void give_password(const std::string& password) const;
};

/// How a stay in a room ended.
struct RoomExit {
  /// Why it had to, if it did, and the reason of the refusal if it was one.
  std::string failure;
  std::string reason;
  bool to_menu = false;
  /// What is worth printing once the client has ended.
  std::vector<std::string> last_words;
};

/// The screen or the plain mode: two ways of showing the same menu and the same room.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;
  /// Nothing if the player quits.
  virtual std::optional<LaunchOptions> choose(Menu& menu) = 0;
  virtual RoomExit play(const LaunchOptions& launch) = 0;
};

/// Goes between the menu and rooms until the player quits, starting with `launch` if there is one.
/// Gives what to print at the end. Throws if a room that the flags named cannot be played in.
std::vector<std::string> run(Client& client, FrontEnd& front, std::optional<LaunchOptions> launch,
                             bool ask_name);

}  // namespace tercet::console
