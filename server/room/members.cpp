#include "server/room/members.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <string_view>
#include <unordered_set>
#include "common/text.hpp"

namespace tercet {

std::string bot_name(Level level) {
  return fmt::format("Computer ({}{})",
                     level > Level::beginner && level <= Level::ten ? "level " : "",
                     name_of(level));
}

std::string numbered_name(const std::string& name, std::size_t max_length,
                          const std::function<bool(NameLook)>& is_taken) {
  std::string candidate = name;
  for (int number = 2; is_taken(look_of(candidate)); ++number) {
    const std::string suffix = ' ' + std::to_string(number);
    const std::size_t room = std::max(max_length, suffix.size() + 1) - suffix.size();
    candidate = std::string{trim(first_characters(name, room))} + suffix;
  }
  return candidate;
}

Members::Members(std::vector<Member> members) {
  for (Member& member : members) {
    member.look = look_of(member.name);
    member.connected = member.bot && member.seated();
    count(member, 1);
    if (member.seated()) seats_.push_back(member.id);
    members_.emplace(member.id, std::move(member));
  }
  std::ranges::sort(seats_, {}, [&](PlayerId id) { return at(id).seat; });
}

const Member* Members::find(PlayerId id) const {
  const auto found = members_.find(id);
  return found == members_.end() ? nullptr : &found->second;
}

const Member* Members::find(PersonId person) const {
  const auto found =
      std::ranges::find(members_, person, [](const auto& each) { return each.second.person; });
  return found == members_.end() || person == PersonId::nobody ? nullptr : &found->second;
}

std::string Members::name_of(PlayerId id, std::optional<Level> bot) const {
  if (const Member* member = find(id)) return member->name;
  return bot ? bot_name(*bot) : std::string{former_player};
}

PlayerId Members::owner_or_stand_in(PlayerId owner) const {
  if (const Member* member = find(owner); member == nullptr || member->connected) return owner;
  const auto stand_in =
      std::ranges::find_if(seats_, [&](PlayerId id) { return at(id).connected && !at(id).bot; });
  return stand_in != seats_.end() ? *stand_in : owner;
}

void Members::add(Member member) {
  changes_.members.insert(member.id);
  member.look = look_of(member.name);
  members_.emplace(member.id, std::move(member));
}

void Members::erase(PlayerId id) {
  if (!edit(id).bot) changes_.rows.insert(id);
  members_.erase(id);
}

Member& Members::edit(PlayerId id) {
  changes_.members.insert(id);
  return live(id);
}

void Members::set_seated(PlayerId id, bool seated) {
  Member& member = edit(id);
  count(member, -1);
  std::erase(seats_, id);
  member.seat = !seated ? 0 : seats_.empty() ? 1 : at(seats_.back()).seat + 1;
  if (seated) seats_.push_back(id);
  count(member, 1);
  if (!member.bot) changes_.rows.insert(id);
}

void Members::set_connected(PlayerId id, bool connected) {
  Member& member = live(id);
  count(member, -1);
  member.connected = connected;
  count(member, 1);
}

void Members::rename(PlayerId id, const std::string& name, std::size_t max_length,
                     const KeepsName& keeps_name) {
  // Most names are like no other, and need no set of those that are taken.
  std::unordered_set<NameLook> taken;
  std::string candidate = numbered_name(name, max_length, [&](NameLook look) {
    if (!taken.empty()) return taken.contains(look);
    const auto keeps_theirs = [&](const auto& each) {
      return each.first != id && keeps_name(each.second);
    };
    if (std::ranges::none_of(members_, [&](const auto& each) {
          return each.second.look == look && keeps_theirs(each);
        }))
      return false;
    for (const auto& each : members_) {
      if (keeps_theirs(each)) taken.insert(each.second.look);
    }
    return true;
  });
  if (candidate == at(id).name) return;
  live(id).look = look_of(candidate);
  live(id).name = std::move(candidate);
  (at(id).bot ? changes_.members : changes_.rows).insert(id);
}

void Members::set_name_in_result(PlayerId id, std::optional<std::string> name) {
  if (at(id).name_in_result == name) return;
  live(id).name_in_result = std::move(name);
  changes_.rows.insert(id);
}

void Members::anonymise(PlayerId id) {
  Member& member = live(id);
  member.person = PersonId::nobody;
  member.name = former_player;
  member.look = {};
  member.name_in_result.reset();
  member.on_roster = false;
  changes_.rows.insert(id);
}

void Members::count(const Member& member, int sign) {
  ++attendance_;
  const auto add_if = [sign](bool counts, std::uint32_t& total) {
    if (counts) total += static_cast<std::uint32_t>(sign);
  };
  add_if(member.connected && !member.bot, humans_connected_);
  add_if(member.connected && !member.bot && member.seated(), human_players_connected_);
  add_if(member.bot && member.seated(), bots_seated_);
}

}  // namespace tercet
