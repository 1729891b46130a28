// The typed messages, to and from their JSON.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/commands.hpp"
#include "common/messages.hpp"

namespace tercet {

class JsonWriter;

struct ReadLimits {
  std::size_t nesting = 8;
  std::size_t name_length = 32;
};

/// A name as it is to be kept, or why it cannot be.
Expected<std::string> read_name(std::string_view text, const ReadLimits& limits);

/// Reads what a client sent, with its text cleaned: a request, or the reply that refuses it.
std::variant<Request, Reply> read_request(std::string_view text, const ReadLimits& limits = {});
std::string write_request(const Request& request);

/// Reads what a server sent. Nothing, if it is of a type or shape that this client does not know.
std::optional<Message> read_message(std::string_view text);
std::string write_message(const Message& message);
/// The `message`, `reason` and `args` that a reply and an HTTP error have in common.
void write_cause(JsonWriter& json, const Refusal& refusal);

/// Adds a setting as a person types it, such as `hints` and `true`. Tells what is wrong, if
/// anything.
std::optional<Refusal> add_setting(SettingsChange& change, std::string_view name,
                                   std::string_view value);

}  // namespace tercet
