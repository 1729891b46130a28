#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>
#include "server/room/member.hpp"

namespace tercet {

struct MemberChanges {
  /// Those who have been added, changed or erased.
  std::set<PlayerId> members;
  /// Those whose part that is stored apart from the room must be written again.
  std::set<PlayerId> rows;
};

/// The name itself, or with the lowest number after it whose look is not taken.
std::string numbered_name(const std::string& name, std::size_t max_length,
                          const std::function<bool(NameLook)>& is_taken);

/// Everyone who is in a room or has been, each under one id for good.
class Members {
 public:
  /// Whether nobody else may have a name like this member's.
  using KeepsName = std::function<bool(const Member&)>;

  Members() = default;
  explicit Members(std::vector<Member> members);

  [[nodiscard]] const std::map<PlayerId, Member>& all() const { return members_; }
  [[nodiscard]] const Member& at(PlayerId id) const { return members_.at(id); }
  [[nodiscard]] const Member* find(PlayerId id) const;
  [[nodiscard]] const Member* find(PersonId person) const;
  /// Also of a member who has been erased.
  [[nodiscard]] std::string name_of(PlayerId id, std::optional<Level> bot) const;
  /// Longest-seated first.
  [[nodiscard]] const std::vector<PlayerId>& seats() const { return seats_; }
  [[nodiscard]] std::size_t humans_connected() const { return humans_connected_; }
  [[nodiscard]] std::size_t human_players_connected() const { return human_players_connected_; }
  [[nodiscard]] std::size_t players_connected() const {
    return human_players_connected_ + bots_seated_;
  }
  [[nodiscard]] std::size_t spectators() const {
    return humans_connected_ - human_players_connected_;
  }
  /// Changes whenever someone comes, goes, sits down or stands up.
  [[nodiscard]] std::uint32_t attendance() const { return attendance_; }
  /// The owner, or while they are away the longest-seated human who is not.
  [[nodiscard]] PlayerId owner_or_stand_in(PlayerId owner) const;

  void add(Member member);
  void erase(PlayerId id);
  /// For what is stored, but for the seat and the names.
  Member& edit(PlayerId id);
  /// For what is not.
  Member& live(PlayerId id) { return members_.at(id); }
  void set_seated(PlayerId id, bool seated);
  void set_connected(PlayerId id, bool connected);
  /// Adds a number to a name that looks like another's.
  void rename(PlayerId id, const std::string& name, std::size_t max_length,
              const KeepsName& keeps_name);
  void set_name_in_result(PlayerId id, std::optional<std::string> name);
  /// Leaves nothing of who they were.
  void anonymise(PlayerId id);
  void write_row_again(PlayerId id) { changes_.rows.insert(id); }

  [[nodiscard]] bool changed() const { return !changes_.members.empty() || !changes_.rows.empty(); }
  MemberChanges take_changes() { return std::exchange(changes_, {}); }

 private:
  /// Adds a member to the counts, or with -1 takes them out.
  void count(const Member& member, int sign);

  std::map<PlayerId, Member> members_;
  std::vector<PlayerId> seats_;
  std::uint32_t humans_connected_ = 0;
  std::uint32_t human_players_connected_ = 0;
  std::uint32_t bots_seated_ = 0;
  std::uint32_t attendance_ = 0;
  MemberChanges changes_;
};

}  // namespace tercet
