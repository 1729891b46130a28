#include "server/room/roster.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "common/text.hpp"

namespace tercet {

std::string bot_name(Level level) {
  return fmt::format("Computer ({}{})",
                     level > Level::beginner && level <= Level::ten ? "level " : "",
                     name_of(level));
}

Roster::Roster(std::vector<Member> members) {
  for (Member& member : members) {
    member.look = look_of(member.name);
    member.connected = member.bot && member.seated();
    if (member.seated()) seats_.push_back(member.id);
    members_.emplace(member.id, std::move(member));
  }
  std::ranges::sort(seats_, {}, [&](PlayerId id) { return at(id).seat; });
}

const Member* Roster::find(PlayerId id) const {
  const auto found = members_.find(id);
  return found == members_.end() ? nullptr : &found->second;
}

const Member* Roster::find(PersonId person) const {
  const auto found =
      std::ranges::find(members_, person, [](const auto& each) { return each.second.person; });
  return found == members_.end() ? nullptr : &found->second;
}

std::size_t Roster::players_connected() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(seats_, [&](PlayerId id) { return at(id).connected; }));
}

std::size_t Roster::spectators() const {
  const auto playing =
      std::ranges::count_if(seats_, [&](PlayerId id) { return at(id).connected && !at(id).bot; });
  return humans_connected_ - static_cast<std::size_t>(playing);
}

void Roster::add(PlayerId id, PersonId person, std::optional<Level> bot) {
  members_.emplace(id, Member{.id = id, .bot = bot, .person = person});
  changes_.members.insert(id);
}

void Roster::erase(PlayerId id) {
  members_.erase(id);
  changes_.names.insert(id);
  changes_.reshaped = true;
}

Member& Roster::edit(PlayerId id) {
  changes_.members.insert(id);
  return live(id);
}

void Roster::set_seated(PlayerId id, bool seated) {
  std::erase(seats_, id);
  edit(id).seat = !seated ? 0 : seats_.empty() ? 1 : at(seats_.back()).seat + 1;
  if (seated) seats_.push_back(id);
}

void Roster::set_connected(PlayerId id, bool connected) {
  Member& member = live(id);
  if (std::exchange(member.connected, connected) == connected || member.bot) return;
  connected ? ++humans_connected_ : --humans_connected_;
}

void Roster::rename(PlayerId id, const std::string& name, std::size_t max_length) {
  std::unordered_set<std::string_view> taken;
  for (const auto& [other, member] : members_) {
    if (other != id && (member.is_here() || member.table)) taken.insert(member.look);
  }
  std::string candidate = name;
  for (int number = 2; taken.contains(look_of(candidate)); ++number) {
    const std::string suffix = ' ' + std::to_string(number);
    const std::size_t room = std::max(max_length, suffix.size() + 1) - suffix.size();
    candidate = std::string{trim(first_characters(name, room))} + suffix;
  }
  if (candidate == at(id).name) return;
  live(id).look = look_of(candidate);
  live(id).name = std::move(candidate);
  changes_.names.insert(id);
}

void Roster::set_name_in_result(PlayerId id, std::optional<std::string> name) {
  if (at(id).name_in_result == name) return;
  live(id).name_in_result = std::move(name);
  changes_.names.insert(id);
}

void Roster::anonymise(PlayerId id) {
  Member& member = live(id);
  member.person = PersonId::nobody;
  member.name = former_player;
  member.look.clear();
  member.name_in_result.reset();
  changes_.names.insert(id);
}

}  // namespace tercet
