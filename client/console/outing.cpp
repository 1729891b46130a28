#include "client/console/outing.hpp"

#include <random>

#include "common/wire.hpp"

namespace tercet::console {
namespace {

std::string unguessable_name() {
  // No look-alikes, since it may be read aloud. Twelve of these are 59 bits.
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
  std::random_device system;
  std::uniform_int_distribution<std::size_t> any_letter{0, letters.size() - 1};
  std::string name = "xxxx-xxxx-xxxx";
  for (char& letter : name) {
    if (letter != '-') letter = letters[any_letter(system)];
  }
  return name;
}

SettingsChange settle_at(Level level) {
  SettingsChange settings;
  add_setting(settings, "rules", "settle");
  add_setting(settings, "level", name_of(level));
  return settings;
}

}  // namespace

void Outing::make_room(SettingsChange settings, bool start) {
  server.room = unguessable_name();
  join.create = std::move(settings);
  start_at_once = start;
}

SettingsChange for_friends(SettingsChange settings) {
  if (!settings.names.contains("countdown_ms")) add_setting(settings, "countdown_ms", "3000");
  return settings;
}

void choose(Outing& outing, Choice choice, Level level, std::string_view invitation) {
  if (choice == Choice::make_room) return outing.make_room(for_friends({}), false);
  if (choice != Choice::join_room) {
    if (choice == Choice::computer) outing.bots = {level};
    return outing.make_room(settle_at(choice == Choice::tutorial ? Level::tutorial : level), true);
  }
  if (invitation.find('/') == std::string_view::npos) {
    outing.server.room = checked_room_name(invitation);
    return;
  }
  ServerAddress linked = ServerAddress::parse(invitation);
  if (linked.room.empty()) throw std::runtime_error("That link names no room.");
  linked.ca_file = outing.server.ca_file;
  outing.server = linked;
}

}  // namespace tercet::console
