#pragma once

#include <optional>
#include <vector>

#include "common/messages.hpp"
#include "server/game/record.hpp"

namespace tercet {

/// Whom to answer, and under what id.
struct ReplyTo {
  PlayerId player{};
  std::optional<MessageId> id;
  /// Nobody is there to read the answer.
  bool silent = false;
  bool is_claim = false;
};

/// Whose a command is, and what they were looking at.
struct Move {
  ReplyTo from;
  std::optional<Seq> seen;
  /// The lag that it met, by its client's word.
  std::optional<Millis> lag;

  [[nodiscard]] PlayerId player() const { return from.player; }
  [[nodiscard]] bool before(Seq state) const { return seen && *seen < state; }
};

/// A refusal, a reply, or nothing yet if the command is being held.
using Answer = Expected<std::optional<Reply>>;

inline Answer accepted() { return Reply{}; }

/// One step of a game, which one state will show: what goes in, and all that comes out.
struct GameTurn {
  Time now;
  Random& random;
  /// That state's.
  Seq seq{};

  Events events;
  /// To commands that were held.
  std::vector<std::pair<ReplyTo, Answer>> answers;
  std::optional<Record> record;
};

}  // namespace tercet
