#include <type_traits>

#include "common/json_writer.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

void write(JsonWriter& json, std::string_view field, const SettingsChange& change) {
  json.object(field, [&] {
    each_setting([&](std::string_view name, auto member, Range) {
      if (change.names.contains(name)) json.field(name, change.values.*member);
    });
  });
}

void write(JsonWriter& json, const command::Join& join) {
  json.field("name", join.name);
  json.optional("token", join.token);
  if (join.create) write(json, "create", *join.create);
  json.optional("watch", join.watch);
  json.optional("program", join.program);
}

void write(JsonWriter& json, const command::Select& select) { json.field("cards", select.cards); }
void write(JsonWriter& json, const command::Claim& claim) { json.field("cards", claim.cards); }
void write(JsonWriter& json, const command::Chat& chat) { json.field("text", chat.text); }
void write(JsonWriter& json, const command::Rename& rename) { json.field("name", rename.name); }
void write(JsonWriter& json, const command::Watch& watch) { json.field("watch", watch.watch); }
void write(JsonWriter& json, const command::AddBot& bot) { json.field("level", bot.level); }
void write(JsonWriter& json, const command::Remove& remove) { json.field("player", remove.player); }
void write(JsonWriter& json, const command::Configure& configure) {
  write(json, "settings", configure.settings);
}

}  // namespace

std::string write_request(const Request& request) {
  return JsonWriter::document([&](JsonWriter& json) {
    const auto write_command = [&]<class C>(const C& command) {
      json.field("type", C::type);
      if constexpr (!std::is_empty_v<C>) write(json, command);
    };
    std::visit(write_command, request.command);
    json.optional("id", request.id);
    json.optional("seen", request.seen);
  });
}

}  // namespace tercet
