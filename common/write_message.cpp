#include "common/json_writer.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

void write_refusal(JsonWriter& json, const Refusal& refusal) {
  json.field("code", refusal.code);
  write_cause(json, refusal);
  if (refusal.code == Code::not_a_set) json.field("broken", refusal.broken);
  if (refusal.margin) {
    json.field("winner", refusal.margin->winner);
    json.field("by_ms", refusal.margin->by);
  }
  json.optional("retry_ms", refusal.retry);
}

void write_typed(JsonWriter& json, const auto& variant) {
  const auto write = [&]<class Kind>(const Kind& content) {
    json.field("type", Kind::type);
    if constexpr (Described<Kind>) json.fields(content);
  };
  std::visit(write, variant);
}

}  // namespace

void write_cause(JsonWriter& json, const Refusal& refusal) {
  json.field("message", refusal.message);
  json.optional("reason", refusal.reason);
  if (!refusal.args.empty()) {
    json.object("args", [&] {
      for (const Argument& each : refusal.args) {
        std::visit([&](const auto& value) { json.field(each.first, value); }, each.second);
      }
    });
  }
}

std::string write_message(const Message& message) {
  return JsonWriter::document([&](JsonWriter& json) {
    write_typed(json, message);
    if (const auto* reply = std::get_if<Reply>(&message)) {
      json.field("ok", !reply->refusal);
      if (reply->refusal) write_refusal(json, *reply->refusal);
    }
  });
}

std::string write_request(const Request& request) {
  return JsonWriter::document([&](JsonWriter& json) {
    write_typed(json, request.command);
    json.optional("id", request.id);
    json.optional("seen", request.seen);
    json.optional("after_ms", request.after);
  });
}

}  // namespace tercet
