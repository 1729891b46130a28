// What happens in a game because time passes.
#pragma once

#include <optional>

#include "server/room/arbiter.hpp"
#include "server/room/room_state.hpp"

namespace tercet {

struct Alarm {
  /// Alarms for the same moment ring in this order.
  enum class Kind { bids, first_table, time_limit, call, selection, vote, deduction, bot };

  Time at;
  Kind kind = Kind::bids;
  PlayerId player{};

  auto operator<=>(const Alarm&) const = default;
};

std::optional<Alarm> next_alarm(const RoomState& room, const Play& play, const Arbiter& arbiter);

/// Does what the alarm is for, and publishes the result.
void ring(const Alarm& alarm, RoomState& room, Play& play, Arbiter& arbiter, Turn& turn);

}  // namespace tercet
