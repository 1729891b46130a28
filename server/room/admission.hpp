#pragma once

// Who may enter a room, and who may sit.

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "server/room/members.hpp"
#include "server/room/room_info.hpp"
#include "server/room/tables.hpp"

namespace tercet {

/// Someone who asks to come in.
struct Entrant {
  PersonId person = PersonId::nobody;
  std::string name;
  bool watch = false;
  bool program = false;
  Variants variants = all_variants;
  std::string real_name;
  /// They have not just typed `name`, so it may be a made-up one.
  bool name_is_kept = false;
  Forms forms;
  /// The owner has let them in.
  bool approved = false;
  bool projector = false;
  /// Tells their page or program from others, if it is not empty.
  std::string client;
};

class Admission {
 public:
  /// What it judges by.
  struct Facts {
    const RoomInfo& info;
    const Members& members;
    const Tables& tables;
    const RoomLimits& limits;
  };

  /// The member that they would be. A newcomer has no id yet.
  static Expected<Member> may_enter(const Entrant& entrant, const Facts& room);
  /// The one rule for who may have a seat: on joining, on leaving the audience, and when a round
  /// starts.
  static Expected<> may_sit(const Member& member, const Facts& room);
  /// For one more player. If the room is full, it gives someone absent who loses nothing with
  /// their seat.
  static Expected<std::optional<PlayerId>> find_seat(const Facts& room);
  static Expected<> find_place_to_watch(const Facts& room);
  /// Refuses settings that would shut out someone who is here.
  static Expected<> check_fit(const GameSettings& next, const Facts& room);

  static bool needs_approval(const Entrant& entrant, const Facts& room);
  /// Gives the number by which a later turn's `decisions` will answer them.
  Expected<std::size_t> wait(const Entrant& entrant, const Facts& room, Time now);
  void stop_waiting(std::size_t arrival);
  /// For one arrival, or for all. Tells how many it answered.
  std::size_t decide(std::optional<std::size_t> arrival, bool admit, Turn& turn);
  /// Who is waiting, if the owner should be told.
  std::optional<Arrivals> take_news(bool approval_is_on);

 private:
  struct Applicant {
    Arrival arrival;
    PersonId person;
    std::string client;
    /// Set once they have been turned away.
    std::optional<Time> barred_until;
  };

  /// They are not stored: someone whose socket is lost asks again.
  std::vector<Applicant> applicants_;
  std::size_t last_arrival_ = 0;
};

}  // namespace tercet
