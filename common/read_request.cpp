#include <type_traits>

#include "common/json_reader.hpp"
#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

constexpr std::size_t max_chat_length = 300;
constexpr std::size_t max_match_size = 4;

/// Measured on the raw text, so that no deep tree is ever built.
int nesting_of(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool in_string = false;
  bool escaped = false;
  for (const char byte : text) {
    if (byte == '"' && !escaped) in_string = !in_string;
    escaped = byte == '\\' && !escaped;
    if (in_string) continue;
    if (byte == '{' || byte == '[') deepest = std::max(deepest, ++depth);
    if (byte == '}' || byte == ']') --depth;
  }
  return deepest;
}

Json parse(std::string_view text, int max_nesting) {
  if (nesting_of(text) > max_nesting) {
    unreadable(fmt::format("A message can have at most {} levels of nesting.", max_nesting));
  }
  Json json = Json::parse(text, nullptr, false);
  // The parser takes a NUL for the end of the text.
  if (json.is_discarded() || text.find('\0') != std::string_view::npos) {
    unreadable("The message is not valid JSON.");
  }
  if (!json.is_object()) unreadable("A message must be a JSON object with a \"type\".");
  return json;
}

struct CommandReader {
  Field message;
  ReadLimits limits;

  [[nodiscard]] std::string name() const {
    std::string raw;
    message.require("name", raw);
    CleanText clean = clean_text(raw, limits.name_length);
    if (!clean.fault.empty()) unreadable(fmt::format("A name {}.", clean.fault), Code::bad_name);
    return std::move(clean.text);
  }

  [[nodiscard]] Cards cards() const {
    Cards cards;
    message.require("cards", cards);
    if (cards.size() > max_match_size) unreadable("\"cards\" has more cards than any match.");
    for (const Card card : cards) {
      if (std::ranges::count(cards, card) > 1) {
        unreadable(fmt::format("\"cards\" has {} more than once.", card.digits()));
      }
    }
    return cards;
  }

  void fill(command::Join& join) const {
    message.accept("token", join.token);
    message.accept("create", join.create);
    message.accept("watch", join.watch);
    message.accept("program", join.program);
    join.name = name();
  }

  void fill(command::Chat& chat) const {
    std::string raw;
    message.require("text", raw);
    std::ranges::replace_if(
        raw, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
    CleanText clean = clean_text(raw, max_chat_length);
    if (!clean.fault.empty()) unreadable(fmt::format("Chat \"text\" {}.", clean.fault));
    chat.text = std::move(clean.text);
  }

  void fill(command::AddBot& bot) const {
    message.require("level", bot.level);
    if (bot.level == Level::tutorial) message.at("level").must_be("beginner, or 1 to 10");
  }

  void fill(command::Select& select) const { select.cards = cards(); }
  void fill(command::Claim& claim) const { claim.cards = cards(); }
  void fill(command::Rename& rename) const { rename.name = name(); }
  void fill(command::Watch& watch) const { message.require("watch", watch.watch); }
  void fill(command::Remove& remove) const { message.require("player", remove.player); }
  void fill(command::Configure& change) const { message.require("settings", change.settings); }

  /// Tries each kind of command in turn.
  template <std::size_t Index = 0>
  [[nodiscard]] Command read(std::string_view type) const {
    if constexpr (Index == std::variant_size_v<Command>) {
      unreadable(fmt::format("There is no message of type {}.", quote(type)));
    } else {
      using Kind = std::variant_alternative_t<Index, Command>;
      if (type != Kind::type) return read<Index + 1>(type);
      Kind command;
      if constexpr (!std::is_empty_v<Kind>) fill(command);
      return command;
    }
  }
};

}  // namespace

std::variant<Request, Reply> read_request(std::string_view text, const ReadLimits& limits) {
  std::optional<MessageId> id;
  try {
    const Json json = parse(text, limits.nesting);
    const Field message{json, "message"};
    message.accept("id", id);
    std::string type;
    message.require("type", type);
    Request request{CommandReader{message, limits}.read(type), id};
    message.accept("seen", request.seen);
    return request;
  } catch (const Unreadable& error) {
    return Reply{id, error.refusal};
  }
}

}  // namespace tercet
