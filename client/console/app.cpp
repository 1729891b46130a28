#include "client/console/app.hpp"

#include <fmt/format.h>

#include "client/console/menu.hpp"
#include "client/link/fetch.hpp"
#include "common/json_writer.hpp"
#include "common/url.hpp"

namespace tercet::console {
namespace {

Fetched open_session(const Client& client, const std::string& password) {
  return fetch(client.server, "/v1/session", client.identity->token(),
               JsonWriter::document([&](JsonWriter& json) { json.field("password", password); }));
}

}  // namespace

void Client::use(ServerAddress address) {
  const bool is_same = identity && std::tie(address.host, address.port, address.base) ==
                                       std::tie(server.host, server.port, server.base);
  address.ca_file = server.ca_file;
  server = std::move(address);
  if (is_same) return;
  offline = false;
  identity = std::make_unique<Identity>(
      fmt::format("{}-{}{}", server.is_local() ? "localhost" : server.host, server.port,
                  percent_encoded(server.base)),
      given_name);
}

Fetched Client::get(const std::string& path) const {
  return fetch(server, path, identity->token()).or_throw();
}

bool Client::lacks_password() const {
  if (fetch(server, "/v1/session", identity->token()).body().get("reason") != "password")
    return false;
  if (server.key.empty()) return true;
  const Fetched session = open_session(*this, server.key);
  if (session.ok()) identity->keep(session.body().get("token"));
  return !session.ok();
}

void Client::become(const std::string& key_or_code) const {
  if (fetch(server, "/v1/me", key_or_code).ok()) return identity->keep(key_or_code);
  const Fetched session =
      fetch(server, "/v1/session", "", JsonWriter::document([&](JsonWriter& json) {
              json.field("link", key_or_code);
              json.field("device", "Terminal");
            }));
  if (!session.ok())
    throw std::runtime_error("That is no key or code of this server's. " + session.message());
  identity->keep(session.body().get("token"));
}

void Client::give_password(const std::string& password) const {
  identity->keep(open_session(*this, password).or_throw().body().get("token"));
}

std::vector<std::string> run(Client& client, FrontEnd& front, std::optional<LaunchOptions> launch,
                             bool ask_name) {
  Menu menu{client};
  bool from_flags = launch.has_value();
  if (ask_name && !launch && client.identity->is_nameless()) menu.ask_name();
  const auto choose = [&] {
    menu.open();
    return front.choose(menu);
  };
  RoomExit room_exit;
  while (launch || (launch = choose())) {
    room_exit = front.play(*launch);
    if (client.interrupted) return room_exit.last_words;
    const bool has_question = menu.return_from(*launch, room_exit);
    launch = has_question ? choose() : std::nullopt;
    if (launch) continue;
    if (!room_exit.failure.empty() && from_flags && !client.interrupted)
      throw std::runtime_error(room_exit.failure + (room_exit.reason == "room_not_found"
                                                        ? " --room NAME makes one."
                                                        : ""));
    if (room_exit.failure.empty() && !room_exit.to_menu) break;
    from_flags = false;
  }
  return room_exit.last_words;
}

}  // namespace tercet::console
