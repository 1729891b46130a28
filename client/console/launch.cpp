#include "client/console/launch.hpp"

#include <random>

#include "client/link/fetch.hpp"
#include "common/wire.hpp"

namespace tercet::console {
namespace {

std::string unguessable_name() {
  // With no vowels, it spells no word that a server blocks. Fourteen of these are 60 bits.
  constexpr std::string_view letters = "bcdfghjkmnpqrstvwxyz";
  std::random_device system;
  std::uniform_int_distribution<std::size_t> any_letter{0, letters.size() - 1};
  std::string name = "xxxxxxx-xxxxxxx";
  for (char& letter : name) {
    if (letter != '-') letter = letters[any_letter(system)];
  }
  return name;
}

}  // namespace

LaunchOptions new_room(SettingsChange settings, bool start) {
  return {.room = unguessable_name(), .create = std::move(settings), .start_at_once = start};
}

std::optional<LaunchOptions> launch_for(const ServerAddress& link, const std::string& token) {
  if (!link.room.empty()) return LaunchOptions{link.room};
  if (!link.code.empty())
    return LaunchOptions{
        fetch(link, "/v1/codes/" + link.code, token).or_throw().body().get("room")};
  if (link.deal.empty()) return std::nullopt;
  if (link.deal == daily_deal) {
    const Fetched today = fetch(link, "/v1/daily?limit=1", token).or_throw();
    if (const auto you = today.body().find("you"); you && you->get("try") == "open")
      return LaunchOptions{you->get("room")};
  }
  return new_room(settings_from({{"deal", link.deal}}), true);
}

SettingsChange settings_from(
    std::initializer_list<std::pair<std::string_view, std::string_view>> pairs) {
  SettingsChange settings;
  for (const auto& [name, value] : pairs) {
    if (const auto refusal = add_setting(settings, name, value))
      throw std::runtime_error(refusal->message);
  }
  return settings;
}

SettingsChange for_friends(SettingsChange settings) {
  if (!settings.names.contains("countdown_ms")) add_setting(settings, "countdown_ms", "3000");
  return settings;
}

}  // namespace tercet::console
