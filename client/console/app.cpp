#include "client/console/app.hpp"

#include <fmt/format.h>

#include "client/console/menu.hpp"

namespace tercet::console {

void Client::use(ServerAddress address) {
  const bool is_same = identity && address.host == server.host && address.port == server.port;
  address.ca_file = server.ca_file;
  server = std::move(address);
  if (is_same) return;
  offline = false;
  identity = std::make_unique<Identity>(
      fmt::format("{}-{}", server.is_local() ? "localhost" : server.host, server.port), given_name);
}

std::vector<std::string> run(Client& client, FrontEnd& front, std::optional<LaunchOptions> launch,
                             bool ask_name) {
  Menu menu{client};
  bool from_flags = launch.has_value();
  if (ask_name && !launch && client.identity->is_nameless()) menu.ask_name();
  Parting parting;
  while (launch || (launch = front.choose(menu))) {
    parting = front.play(*launch);
    if (client.interrupted) return parting.last_words;
    const bool has_question = menu.return_from(*launch, parting);
    launch = has_question ? front.choose(menu) : std::nullopt;
    if (launch) continue;
    if (!parting.failure.empty() && from_flags && !client.interrupted)
      throw std::runtime_error(
          parting.failure + (parting.reason == "room_not_found" ? " --room NAME makes one." : ""));
    if (parting.failure.empty() && !parting.to_menu) break;
    from_flags = false;
  }
  return parting.last_words;
}

}  // namespace tercet::console
