#include "common/json_writer.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

void write(JsonWriter& json, const Welcome& welcome) {
  json.field("type", "welcome");
  json.field("player", welcome.player);
  json.field("token", welcome.token);
  json.field("created", welcome.created);
  json.field("watching", welcome.watching);
  json.optional("public_url", welcome.urls.public_url);
  json.optional("lan_url", welcome.urls.lan_url);
}

void write(JsonWriter& json, const Player& player) {
  json.field("id", player.id);
  json.field("name", player.name);
  json.field("score", player.score);
  json.field("sets", player.sets);
  json.field("connected", player.connected);
  json.optional("bot", player.bot);
  json.optional("voted", player.voted);
  json.optional("sitting_out", player.sitting_out);
  json.optional("call_ban_ms", player.call_ban);
}

void write(JsonWriter& json, const Clocks& clocks) {
  json.field("elapsed_ms", clocks.elapsed);
  json.optional("countdown_ms", clocks.countdown);
  json.optional("deduction_ms", clocks.deduction);
  json.optional("call_ms", clocks.call);
  json.optional("more_cards_ms", clocks.more_cards);
  json.optional("limit_ms", clocks.limit);
}

void write(JsonWriter& json, const Event& event) {
  json.field("kind", event.kind);
  json.optional("player", event.player);
  json.optional("name", event.name);
  json.optional("cards", event.cards);
  json.optional("points", event.points);
}

void write(JsonWriter& json, const State& state) {
  json.field("type", "state");
  json.field("seq", state.seq);
  json.field("room", state.room);
  json.settings(state.settings);
  json.field("phase", state.phase);
  json.field("table", state.table);
  json.field("cards_left", state.cards_left);
  json.field("match_size", state.match_size);
  json.optional("chain", state.chain);
  json.optional("found", state.found);
  json.objects("players", state.players, [&](const Player& player) { write(json, player); });
  json.field("host", state.host);
  json.field("host_name", state.host_name);
  json.optional("standing_in", state.standing_in);
  json.optional("anyone_may_start", state.anyone_may_start);
  json.optional("can_no_set", state.can_no_set);
  json.optional("can_hint", state.can_hint);
  json.optional("caller", state.caller);
  json.object("clocks", [&] { write(json, state.clocks); });
  json.optional("game", state.game);
  json.optional("unranked", state.unranked);
  json.field("winners", state.winners);
  json.objects("events", state.events, [&](const Event& event) { write(json, event); });
}

void write(JsonWriter& json, const Refusal& refusal) {
  json.field("code", refusal.code);
  json.field("message", refusal.message);
  json.optional("reason", refusal.reason);
  if (refusal.code == Code::not_a_set) json.field("broken", refusal.broken);
  if (refusal.margin) {
    json.field("winner", refusal.margin->winner);
    json.field("by_ms", refusal.margin->by);
  }
}

void write(JsonWriter& json, const Reply& reply) {
  json.field("type", "reply");
  json.optional("id", reply.id);
  json.field("ok", !reply.refusal);
  if (reply.refusal) write(json, *reply.refusal);
  json.optional("cards", reply.cards);
  json.optional("selection_ms", reply.selection);
}

void write(JsonWriter& json, const ChatLine& line) {
  json.field("type", "chat");
  json.field("player", line.player);
  json.field("name", line.name);
  json.field("text", line.text);
}

void write(JsonWriter& json, const Presence& presence) {
  json.field("type", "presence");
  json.object("lag_ms", [&] {
    for (const auto& [player, lag] : presence.lag) json.field(to_string(player), lag);
  });
  json.field("watching", presence.watching);
  json.objects("spectators", presence.spectators, [&](const auto& spectator) {
    json.field("id", spectator.first);
    json.field("name", spectator.second);
  });
}

void write(JsonWriter& json, const Scores& scores) {
  json.field("type", "scores");
  json.objects("players", scores.players, [&](const Scores::Line& line) {
    json.field("id", line.id);
    json.field("score", line.score);
    json.field("sets", line.sets);
  });
}

void write(JsonWriter& json, const Notice& notice) {
  json.field("type", "notice");
  json.field("code", notice.code);
  json.field("message", notice.message);
}

}  // namespace

std::string write_message(const Message& message) {
  return JsonWriter::document([&](JsonWriter& json) {
    std::visit([&](const auto& content) { write(json, content); }, message);
  });
}

}  // namespace tercet
