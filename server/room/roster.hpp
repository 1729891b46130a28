#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/room/member.hpp"

namespace tercet {

/// What has changed in a roster.
struct RosterChanges {
  std::set<PlayerId> members;
  std::set<PlayerId> names;
  /// A member has been dropped altogether, which no appended change can say.
  bool reshaped = false;
};

/// Everyone who is in a room or has been, each under one id for good.
class Roster {
 public:
  Roster() = default;
  explicit Roster(std::vector<Member> members);

  [[nodiscard]] const std::map<PlayerId, Member>& members() const { return members_; }
  [[nodiscard]] const Member& at(PlayerId id) const { return members_.at(id); }
  [[nodiscard]] const Member* find(PlayerId id) const;
  [[nodiscard]] const Member* find(PersonId person) const;
  /// Longest-seated first.
  [[nodiscard]] const std::vector<PlayerId>& seats() const { return seats_; }
  [[nodiscard]] std::size_t humans_connected() const { return humans_connected_; }
  [[nodiscard]] std::size_t players_connected() const;
  [[nodiscard]] std::size_t spectators() const;

  void add(PlayerId id, PersonId person, std::optional<Level> bot);
  void erase(PlayerId id);
  /// For what is stored, but for the seat and the names.
  Member& edit(PlayerId id);
  /// For what is not.
  Member& live(PlayerId id) { return members_.at(id); }
  void set_seated(PlayerId id, bool seated);
  void set_connected(PlayerId id, bool connected);
  /// Adds a number to a name that looks like that of anyone else who is here, or in this round.
  void rename(PlayerId id, const std::string& name, std::size_t max_length);
  void set_name_in_result(PlayerId id, std::optional<std::string> name);
  /// Leaves nothing of who they were.
  void anonymise(PlayerId id);

  [[nodiscard]] bool changed() const {
    return !changes_.members.empty() || !changes_.names.empty();
  }
  RosterChanges take_changes() { return std::exchange(changes_, {}); }

 private:
  std::map<PlayerId, Member> members_;
  std::vector<PlayerId> seats_;
  std::size_t humans_connected_ = 0;
  RosterChanges changes_;
};

}  // namespace tercet
