#include "server/room/roster.hpp"

#include <set>
#include <utility>

#include "common/text.hpp"

namespace tercet {
namespace {

template <class Members, class Key>
auto* find(Members& members, Key Member::*field, Key key) {
  const auto found = std::ranges::find(members, key, field);
  return found == members.end() ? nullptr : &*found;
}

template <class Self, class Key>
auto* find_member(Self& roster, Key Member::*field, Key key) {
  auto* seat = find(roster.seats, field, key);
  return seat != nullptr ? seat : find(roster.spectators, field, key);
}

bool connected_human(const Member& member) { return member.connected && !member.bot; }

}  // namespace

const Seat* Roster::seat(PlayerId id) const { return find(seats, &Member::id, id); }
Seat* Roster::seat(PlayerId id) { return find(seats, &Member::id, id); }
const Member* Roster::member(PlayerId id) const { return find_member(*this, &Member::id, id); }
Member* Roster::member(PlayerId id) { return find_member(*this, &Member::id, id); }
const Member* Roster::member(PersonId person) const {
  return find_member(*this, &Member::person, person);
}
Member* Roster::member(PersonId person) { return find_member(*this, &Member::person, person); }

const Member& Roster::host() const {
  const Member* present = member(maker.id);
  if (present != nullptr && present->connected) return *present;
  const auto stand_in = std::ranges::find_if(seats, connected_human);
  return stand_in != seats.end() ? *stand_in : maker;
}

std::size_t Roster::humans_connected() const {
  return spectators.size() +
         static_cast<std::size_t>(std::ranges::count_if(seats, connected_human));
}

std::string Roster::distinct(const std::string& name, PlayerId owner,
                             std::size_t max_length) const {
  std::set<std::string> taken;
  const auto note = [&](const Member& member) {
    if (member.id != owner) taken.insert(ascii_lower(member.name));
  };
  std::ranges::for_each(seats, note);
  std::ranges::for_each(spectators, note);

  std::string candidate = name;
  for (int number = 2; taken.contains(ascii_lower(candidate)); ++number) {
    const std::string suffix = ' ' + std::to_string(number);
    const std::size_t room = std::max(max_length, suffix.size() + 1) - suffix.size();
    candidate = std::string{trim(first_characters(name, room))} + suffix;
  }
  return candidate;
}

}  // namespace tercet
