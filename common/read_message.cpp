#include "common/json_reader.hpp"
#include "common/wire.hpp"

namespace tercet {

// Not in an unnamed namespace, where the templates of json_reader.hpp could not find them.

static void read(const Field& json, Settings& settings) {
  each_setting([&](std::string_view name, auto member, Range) {
    try {
      json.accept(name, settings.*member);
    } catch (const Unreadable&) {
      // A later server's new value. The state holds all that is needed to play without it.
      settings.*member = Settings{}.*member;
    }
  });
}

static void read(const Field& json, Player& player) {
  json.require("id", player.id);
  json.require("name", player.name);
  json.accept("score", player.score);
  json.accept("sets", player.sets);
  json.accept("connected", player.connected);
  json.accept("bot", player.bot);
  json.accept("voted", player.voted);
  json.accept("sitting_out", player.sitting_out);
  json.accept("call_ban_ms", player.call_ban);
}

static void read(const Field& json, Clocks& clocks) {
  json.accept("elapsed_ms", clocks.elapsed);
  json.accept("countdown_ms", clocks.countdown);
  json.accept("deduction_ms", clocks.deduction);
  json.accept("call_ms", clocks.call);
  json.accept("more_cards_ms", clocks.more_cards);
  json.accept("limit_ms", clocks.limit);
}

static void read(const Field& json, Event& event) {
  json.require("kind", event.kind);
  json.accept("player", event.player);
  json.accept("name", event.name);
  json.accept("cards", event.cards);
  json.accept("points", event.points);
}

static void read(const Field& json, Scores::Line& line) {
  json.require("id", line.id);
  json.require("score", line.score);
  json.require("sets", line.sets);
}

namespace {

State read_state(const Field& json) {
  State state;
  json.require("seq", state.seq);
  json.accept("room", state.room);
  json.accept("settings", state.settings);
  json.require("phase", state.phase);
  json.require("table", state.table);
  json.accept("cards_left", state.cards_left);
  json.accept("match_size", state.match_size);
  json.accept("chain", state.chain);
  json.accept("found", state.found);
  json.require("players", state.players);
  json.accept("host", state.host);
  json.accept("host_name", state.host_name);
  json.accept("standing_in", state.standing_in);
  json.accept("anyone_may_start", state.anyone_may_start);
  json.accept("can_no_set", state.can_no_set);
  json.accept("can_hint", state.can_hint);
  json.accept("caller", state.caller);
  json.accept("clocks", state.clocks);
  json.accept("game", state.game);
  std::string unranked;
  json.accept("unranked", unranked);
  state.unranked = named<Unranked>(unranked);
  json.accept("winners", state.winners);
  json.accept("events", state.events);
  return state;
}

Welcome read_welcome(const Field& json) {
  Welcome welcome;
  json.require("player", welcome.player);
  json.require("token", welcome.token);
  json.accept("created", welcome.created);
  json.accept("watching", welcome.watching);
  json.accept("public_url", welcome.urls.public_url);
  json.accept("lan_url", welcome.urls.lan_url);
  return welcome;
}

Refusal read_refusal(const Field& json) {
  Refusal refusal;
  json.require("code", refusal.code);
  json.accept("message", refusal.message);
  json.accept("reason", refusal.reason);
  json.accept("broken", refusal.broken);
  if (json.find("winner")) {
    Margin margin;
    json.require("winner", margin.winner);
    json.require("by_ms", margin.by);
    refusal.margin = margin;
  }
  return refusal;
}

Reply read_reply(const Field& json) {
  Reply reply;
  bool ok = false;
  json.accept("id", reply.id);
  json.require("ok", ok);
  if (!ok) reply.refusal = read_refusal(json);
  json.accept("cards", reply.cards);
  json.accept("selection_ms", reply.selection);
  return reply;
}

ChatLine read_chat(const Field& json) {
  ChatLine line;
  json.require("player", line.player);
  json.require("name", line.name);
  json.require("text", line.text);
  return line;
}

Presence read_presence(const Field& json) {
  Presence presence;
  for (const auto& item : json.at("lag_ms").json.items()) {
    if (const auto id = parse_player_id(item.key())) read({item.value(), "lag"}, presence.lag[*id]);
  }
  json.accept("watching", presence.watching);
  std::vector<Player> spectators;
  json.accept("spectators", spectators);
  for (const Player& spectator : spectators) presence.spectators[spectator.id] = spectator.name;
  return presence;
}

Scores read_scores(const Field& json) {
  Scores scores;
  json.require("players", scores.players);
  return scores;
}

Notice read_notice(const Field& json) {
  Notice notice;
  json.require("code", notice.code);
  json.require("message", notice.message);
  return notice;
}

}  // namespace

std::optional<Message> read_message(std::string_view text) {
  const Json document = Json::parse(text, nullptr, false);
  try {
    const Field json{document, "message"};
    std::string type;
    if (document.is_object()) json.require("type", type);
    if (type == "state") return read_state(json);
    if (type == "reply") return read_reply(json);
    if (type == "welcome") return read_welcome(json);
    if (type == "chat") return read_chat(json);
    if (type == "presence") return read_presence(json);
    if (type == "scores") return read_scores(json);
    if (type == "notice") return read_notice(json);
    return std::nullopt;
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

}  // namespace tercet
