// How the hub answers a `join`, once the store has said who and what it is about.

#include <spdlog/spdlog.h>

#include <utility>

#include "server/hub/codec.hpp"
#include "server/hub/founding.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/secrets.hpp"

namespace tercet {

void Hub::load(const std::string& name, const StoredRoom& stored, Instant now) {
  try {
    if (metrics_.rooms >= options_.max_rooms) throw StoreError("the server has --max-rooms open");
    auto [state, taken] = unpack_snapshot(stored.snapshot);
    const Time time = floor<Millis>(now);
    // A game that its players left until it was put away is not excused by a later restart.
    const bool deserted = stored.released && state.play && state.play->away.since;
    Room room{std::move(state), taken, deserted ? taken : up_since_, options_.room, time};
    forget(add_room(std::move(room), stored.epoch, time), stored.forgotten, now);
  } catch (const StoreError& error) {
    spdlog::error("room {} cannot be opened: {}", name, error.what());
    releases_.push_back({name, stored.epoch});
  }
}

void Hub::admit(const Knock& knock, const Finding& finding, Time asked, Instant now) {
  if (knock.guest->stage != Guest::Stage::at_the_door) return;
  std::optional<Refusal> refusal;
  try {
    refusal = enter(knock, finding, asked, now);
  } catch (const StoreError& error) {
    spdlog::error("room {} cannot be made: {}", knock.guest->room_name, error.what());
    refusal = Refusal{Code::unavailable, "That deal cannot be read."};
  }
  if (refusal) return turn_away(knock, std::move(*refusal), now);
  replay_early(knock.guest, now);
}

std::optional<Refusal> Hub::enter(const Knock& knock, const Finding& finding, Time asked,
                                  Instant now) {
  const GuestPtr& guest = knock.guest;
  const command::Join& join = knock.join;
  if (finding.banned) return not_allowed("banned", "You are banned from this server.");
  Welcome welcome{.token = finding.known ? join.token : new_token(random_), .urls = options_.urls};
  Visitor visitor{credential_of(welcome.token), join.name, !finding.known};

  HostedRoom* hosted = find_room(guest->room_name);
  if (hosted == nullptr) {
    if (!join.create) {
      return Refusal{
          Code::room_not_found,
          fmt::format("There is no room \"{}\". It may have been closed.", guest->room_name)};
    }
    auto made = charter_for(*join.create, finding, asked);
    if (auto* refusal = std::get_if<Refusal>(&made)) return *refusal;
    if (metrics_.rooms >= options_.max_rooms) {
      return Refusal{Code::unavailable, "The server has as many rooms as it can hold."};
    }
    if (auto refusal = options_.refuses_new_room(guest->address)) return refusal;

    auto& [settings, puzzle, first_try] = std::get<Charter>(made);
    const Time time = floor<Millis>(now);
    hosted = &add_room({guest->room_name, std::move(settings), first_try, options_.room, time},
                       std::nullopt, time);
    if (puzzle) hosted->note_puzzle_try({visitor.credential.person, *puzzle});
    welcome.created = true;
    spdlog::info("room {} made from {}", guest->room_name, guest->address);
  }

  // Stays set if the room fails before it can answer.
  std::optional<Refusal> refusal = Refusal{Code::unavailable, "The room is starting again."};
  step(*hosted, now, [&](Room& room, Turn& turn) {
    auto result = room.join({visitor.credential.person, join.name, join.watch, join.program}, turn);
    if (auto* turned_away = std::get_if<Refusal>(&result)) {
      refusal = std::move(*turned_away);
      return;
    }
    refusal.reset();
    welcome.player = std::get<Admitted>(result).player;
    welcome.watching = std::get<Admitted>(result).watching;
    visitor.name = room.state().roster.member(welcome.player)->name;
    hosted->welcome(guest, welcome, visitor);
    turn.answer({welcome.player, knock.id}, accepted());
  });
  return refusal;
}

void Hub::turn_away(const Knock& knock, Refusal refusal, Instant now) {
  if (knock.guest->stage != Guest::Stage::at_the_door) return;
  knock.guest->stage = Guest::Stage::outside;
  answer(*knock.guest, {knock.id, std::move(refusal)});
  replay_early(knock.guest, now);
}

void Hub::replay_early(const GuestPtr& guest, Instant now) {
  for (Request& request : std::exchange(guest->early, {})) dispatch(guest, std::move(request), now);
}

}  // namespace tercet
