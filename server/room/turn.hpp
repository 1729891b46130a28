#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/messages.hpp"
#include "server/room/record.hpp"
#include "server/rules/random.hpp"

namespace tercet {

/// Whom to answer, and under what id.
struct Ticket {
  PlayerId player{};
  std::optional<MessageId> id;
  /// Nobody is there to read the answer.
  bool silent = false;
  bool is_claim = false;
};

/// A message, or the end of a connection, for one member or for everyone.
struct Post {
  std::optional<PlayerId> to;
  std::variant<Message, CloseCode> content;
};

/// One step of a room: the time and chance that go in, and all that comes out.
struct Turn {
  Time now;
  Random& random;

  /// In the order of sending.
  std::vector<Post> posts;
  /// Games that ended.
  std::vector<Record> records;
  /// How each claim that was decided came out: refused with a code, or good.
  std::vector<std::optional<Code>> verdicts;
  /// The room must be stored before the posts go out.
  bool changed = false;
  /// What has happened since the last state.
  std::vector<Event> events;

  void tell(PlayerId player, Message message) { posts.push_back({player, std::move(message)}); }
  void tell_all(Message message) { posts.push_back({std::nullopt, std::move(message)}); }

  void answer(const Ticket& ticket, Reply reply) {
    reply.id = ticket.id;
    if (ticket.is_claim) {
      verdicts.push_back(reply.refusal ? std::optional{reply.refusal->code} : std::nullopt);
    }
    if (!ticket.silent && (reply.id || reply.refusal)) tell(ticket.player, std::move(reply));
  }
};

/// The reply to a command, or nothing if it will be answered through its ticket.
using Answer = std::optional<Reply>;

inline Reply accepted() { return {}; }
inline Reply refused(Refusal refusal) { return {.refusal = std::move(refusal)}; }
inline Reply refused(std::string reason, std::string message) {
  return refused(not_allowed(std::move(reason), std::move(message)));
}

}  // namespace tercet
