#pragma once

#include <string>
#include <vector>

#include "server/room/seat.hpp"

namespace tercet {

/// Who is in a room.
struct Roster {
  /// Longest-seated first.
  std::vector<Seat> seats;
  std::vector<Member> spectators;
  /// Whoever made the room. They keep their id through any absence.
  Member maker;
  /// The people who may not come back.
  std::vector<PersonId> removed;
  std::uint32_t last_id = 0;

  [[nodiscard]] const Seat* seat(PlayerId id) const;
  [[nodiscard]] Seat* seat(PlayerId id);
  [[nodiscard]] const Member* member(PlayerId id) const;
  [[nodiscard]] Member* member(PlayerId id);
  [[nodiscard]] const Member* member(PersonId person) const;
  [[nodiscard]] Member* member(PersonId person);

  /// The maker, or while they are away the longest-seated human who is not.
  [[nodiscard]] const Member& host() const;
  [[nodiscard]] std::size_t humans_connected() const;
  [[nodiscard]] bool solo() const { return seats.size() == 1 && !seats.front().bot; }

  PlayerId new_id() { return PlayerId{++last_id}; }

  /// The name, with a number added if anyone but `owner` has it already.
  [[nodiscard]] std::string distinct(const std::string& name, PlayerId owner,
                                     std::size_t max_length) const;
};

}  // namespace tercet
