// What a client can send. proto/README.md is the contract.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/card.hpp"
#include "common/ids.hpp"
#include "common/settings.hpp"

namespace tercet {
namespace command {

struct Join {
  static constexpr std::string_view type = "join";
  std::string name;
  std::string token;
  std::optional<SettingsChange> create;
  bool watch = false;
  bool program = false;
};

struct Start {
  static constexpr std::string_view type = "start";
};

struct Select {
  static constexpr std::string_view type = "select";
  Cards cards;
};

struct Claim {
  static constexpr std::string_view type = "claim";
  Cards cards;
};

struct Call {
  static constexpr std::string_view type = "call";
};

struct NoSet {
  static constexpr std::string_view type = "no_set";
};

struct Hint {
  static constexpr std::string_view type = "hint";
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string text;
};

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  bool watch = true;
};

struct Leave {
  static constexpr std::string_view type = "leave";
};

struct Configure {
  static constexpr std::string_view type = "configure";
  SettingsChange settings;
};

struct AddBot {
  static constexpr std::string_view type = "add_bot";
  Level level = Level::beginner;
};

struct Remove {
  static constexpr std::string_view type = "remove";
  PlayerId player{};
};

struct Pause {
  static constexpr std::string_view type = "pause";
};

struct Resume {
  static constexpr std::string_view type = "resume";
};

struct Ping {
  static constexpr std::string_view type = "ping";
};

}  // namespace command

using Command =
    std::variant<command::Join, command::Start, command::Select, command::Claim, command::Call,
                 command::NoSet, command::Hint, command::Chat, command::Rename, command::Watch,
                 command::Leave, command::Configure, command::AddBot, command::Remove,
                 command::Pause, command::Resume, command::Ping>;

struct Request {
  Command command;
  std::optional<MessageId> id;
  /// The state that the player was looking at.
  std::optional<Seq> seen;
};

}  // namespace tercet
