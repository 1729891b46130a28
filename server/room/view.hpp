// What people may see of a room. The deck and the tokens have no way through here.
#pragma once

#include "server/room/room_state.hpp"
#include "server/room/turn.hpp"

namespace tercet {

State view(const RoomState& room, Time now);
Presence presence_of(const Roster& roster);

/// Shows everyone the next state, with the events that led to it.
void publish(RoomState& room, Turn& turn);

/// Publishes what has happened, if anything has, and then answers.
void conclude(RoomState& room, Turn& turn, const Ticket& ticket, Answer answer);

/// Shows one member the current state.
void show(const RoomState& room, Turn& turn, PlayerId member);

}  // namespace tercet
