#include <boost/json/monotonic_resource.hpp>

#include "common/json_reader.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

Refusal read_refusal(const Field& json) {
  Refusal refusal;
  json.require("code", refusal.code);
  json.accept("message", refusal.message);
  json.accept("reason", refusal.reason);
  json.accept("broken", refusal.broken);
  json.accept("retry_ms", refusal.retry);
  if (json.find("winner")) {
    Margin margin;
    json.require("winner", margin.winner);
    json.require("by_ms", margin.by);
    refusal.margin = margin;
  }
  return refusal;
}

}  // namespace

std::optional<Message> read_message(std::string_view text) {
  boost::json::monotonic_resource memory;
  const Json document = parse_object(text, &memory);
  try {
    const Field json{document, "message"};
    std::optional<Message> message = read_typed<Message>(json);
    if (auto* reply = message ? std::get_if<Reply>(&*message) : nullptr) {
      bool ok = false;
      json.require("ok", ok);
      if (!ok) reply->refusal = read_refusal(json);
    }
    return message;
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

}  // namespace tercet
