#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "server/room/report.hpp"
#include "server/room/round.hpp"

namespace tercet {

struct Everyone {};
using Addressees = std::variant<Everyone, PlayerId, std::vector<PlayerId>>;

/// A message, or the end of a connection.
struct Outgoing {
  Addressees to;
  std::variant<Message, CloseCode> content;
};

struct Identity {
  PersonId person = PersonId::nobody;
  std::string name;
};

/// A record, and who its players were when it ended.
struct NamedRecord : Record {
  std::vector<Identity> identities;
};

/// The host's answer to someone who was waiting.
struct Admission {
  std::size_t arrival = 0;
  bool admitted = false;
};

/// One step of a room: the time and chance that go in, and all that comes out.
struct Turn {
  Time now;
  Random& random;

  /// In the order of sending.
  std::vector<Outgoing> outgoing;
  std::vector<NamedRecord> records;
  std::vector<PastRound> rounds;
  /// People who have chosen a new name for themselves.
  std::vector<Identity> renamed;
  /// How each claim that was decided came out: refused with a code, or good.
  std::vector<std::optional<Code>> verdicts;
  std::vector<Admission> admissions;
  std::vector<Report> reports;

  void tell(Addressees to, Message message) {
    outgoing.push_back({std::move(to), std::move(message)});
  }
};

}  // namespace tercet
