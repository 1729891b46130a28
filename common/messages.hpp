// What a server can send. proto/README.md is the contract.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/refusal.hpp"
#include "common/state.hpp"

namespace tercet {

/// Where other people can reach a server. Either may be empty.
struct ServerUrls {
  std::string public_url;
  std::string lan_url;
};

struct Welcome {
  PlayerId player{};
  std::string token;
  bool created = false;
  bool watching = false;
  ServerUrls urls;
};

struct Reply {
  std::optional<MessageId> id;
  std::optional<Refusal> refusal;
  /// A hint.
  std::optional<Cards> cards;
  /// The time left to finish a selection.
  std::optional<Millis> selection;
};

struct ChatLine {
  PlayerId player{};
  std::string name;
  std::string text;
};

struct Presence {
  std::map<PlayerId, Millis> lag;
  std::size_t watching = 0;
  /// The first few of those watching.
  std::map<PlayerId, std::string> spectators;
};

/// For the host's eyes, while the state hides them.
struct Scores {
  struct Line {
    PlayerId id{};
    int score = 0;
    int sets = 0;
  };
  std::vector<Line> players;
};

struct Notice {
  std::string code;
  std::string message;
};

using Message = std::variant<Welcome, State, Reply, ChatLine, Presence, Scores, Notice>;

enum class CloseCode : std::uint16_t {
  left = 1000,
  not_text = 1003,
  /// The connection broke, with no close frame.
  lost = 1006,
  misbehaved = 1008,
  too_long = 1009,
  come_back = 1012,
  replaced = 4001,
  removed = 4002,
};

}  // namespace tercet
