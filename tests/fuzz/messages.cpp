// Whatever a client sends is refused in valid JSON, or is a request that a room can take.

#include <cstdlib>

#include "common/wire.hpp"
#include "server/room/room.hpp"
#include "server/rules/deck.hpp"
#include "tests/rigs/seeded.hpp"

namespace tercet {
namespace {

void check_readable(const Message& message) {
  if (!read_message(write_message(message))) std::abort();
}

void play(const Request& request) {
  test::Seeded random;
  Turn turn{Time{}, random};
  Settings settings;
  settings.deck = whole_deck(Variant::standard);
  Room room{"fuzz", {settings}, {}, turn.now};
  room.join({PersonId{1}, "Ada"}, turn);
  room.join({PersonId{2}, "Bo"}, turn);
  for (const Request& each : {request, Request{command::Start{}}, request}) {
    room.handle(PlayerId{1}, each, each.after, turn);
  }
  turn.now += 5s;
  room.advance(turn);
  for (const Outgoing& post : turn.outgoing) {
    if (const auto* message = std::get_if<Message>(&post.content)) check_readable(*message);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  read_message({data, size});
  const auto read = read_request({data, size});
  if (const auto* request = std::get_if<Request>(&read)) {
    play(*request);
  } else {
    check_readable(std::get<Reply>(read));
  }
  return 0;
}

}  // namespace tercet
