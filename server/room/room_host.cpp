// What the host of a room can do.

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "server/room/referee.hpp"
#include "server/room/room.hpp"
#include "server/rules/deck.hpp"

namespace tercet {
namespace {

std::string bot_name(Level level) {
  if (level == Level::beginner) return "Computer (beginner)";
  return fmt::format("Computer (level {})", name_of(level));
}

Reply not_maker() { return refused("not_maker", "Only the person who made the room can do that."); }
Reply no_game() { return refused("no_game", "No game is running."); }

}  // namespace

Answer Room::on(const Sender& sender, const command::Start&, Turn& turn) {
  if (state_.running() && sender.seen && *sender.seen < state_.play->began_in) {
    return refused({Code::too_late, "A new game has begun already."});
  }
  const bool seated = state_.roster.seat(sender.id()) != nullptr;
  if (auto refusal = not_host(sender); refusal && !(seated && state_.anyone_may_start())) {
    return refused(*refusal);
  }
  if (std::ranges::none_of(state_.roster.seats, &Seat::connected)) {
    return refused("no_players", "Nobody is here to play yet.");
  }
  settle_bids(turn);
  put_game_away(sender.id(), turn);
  begin(turn);
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Configure& configure, Turn& turn) {
  if (auto refusal = not_host(sender)) return refused(*refusal);
  const Settings& old = state_.settings;
  Settings settings = configure.settings.applied_to(old);
  if (settings.locked != old.locked && sender.id() != state_.roster.maker.id) return not_maker();
  if (settings.deal != old.deal && !settings.deal.empty()) {
    return refused({Code::bad_message, "\"deal\" can be set only when a room is made."});
  }

  const bool changes_game = static_cast<const GameSettings&>(settings) != old;
  if (changes_game && state_.running()) {
    return refused("game_running", "The rules can change only between games.");
  }
  const bool ends_deal = !old.deal.empty() &&
                         std::tie(settings.deal, settings.deck, settings.rules, settings.variant) !=
                             std::tie(old.deal, old.deck, old.rules, old.variant);
  if (ends_deal) {
    settings.deal.clear();
    if (!configure.settings.names.contains("deck")) settings.deck.clear();
  }
  if (auto refusal = misfit(settings)) return refused(*refusal);

  if (ends_deal) state_.daily.reset();
  if (settings != old) turn.events.push_back({EventKind::configured, sender.id()});
  state_.settings = std::move(settings);
  return accepted();
}

Answer Room::on(const Sender& sender, const command::AddBot& add_bot, Turn& turn) {
  if (auto refusal = not_host(sender)) return refused(*refusal);
  if (auto refusal = full(false)) return refused(*refusal);
  const PlayerId id = state_.roster.new_id();
  const std::string name = state_.roster.distinct(bot_name(add_bot.level), id, limits_.name_length);
  seat({.id = id, .name = name, .bot = add_bot.level}, turn);
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Remove& remove, Turn& turn) {
  if (auto refusal = not_host(sender)) return refused(*refusal);
  Roster& roster = state_.roster;
  const Member* member = roster.member(remove.player);
  if (member == nullptr || member->id == sender.id()) {
    return refused("no_such_player", "There is nobody else with that id here.");
  }
  if (!member->bot && sender.id() != roster.maker.id) return not_maker();

  // Removing a person who is beating you is a way of abandoning the game.
  Seat* remover = roster.seat(sender.id());
  const Seat* rival = member->bot ? nullptr : roster.seat(remove.player);
  if (remover != nullptr && rival != nullptr && state_.play &&
      state_.play->past_half(roster, turn.now) && rival->standing.score > remover->standing.score) {
    remover->standing.forfeited = true;
  }
  expel(remove.player, turn);
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Pause&, Turn& turn) {
  if (auto refusal = not_host(sender)) return refused(*refusal);
  settle_bids(turn);
  if (!state_.running()) return no_game();
  if (std::exchange(state_.play->paused_by_host, true)) return accepted();
  state_.play->unrank(Unranked::pause);
  for (Seat& seat : state_.roster.seats) seat.standing.selection.reset();
  set_clocks(turn.now);
  turn.events.push_back({EventKind::paused, sender.id()});
  return accepted();
}

Answer Room::on(const Sender& sender, const command::Resume&, Turn& turn) {
  if (auto refusal = not_host(sender)) return refused(*refusal);
  if (!state_.running()) return no_game();
  if (!std::exchange(state_.play->paused_by_host, false)) {
    return refused("not_paused", "The game is not paused.");
  }
  set_clocks(turn.now);
  turn.events.push_back({EventKind::resumed, sender.id()});
  Referee{state_, *state_.play, arbiter_, turn}.recount();
  return accepted();
}

std::optional<Refusal> Room::not_host(const Sender& sender) const {
  const Member& host = state_.roster.host();
  if (host.id == sender.id()) return std::nullopt;
  return not_allowed("not_host", fmt::format("Only the host, {}, can do that.", host.name));
}

/// Goes back to waiting. A game that is cut short is recorded if anyone took a set in it.
void Room::put_game_away(PlayerId by, Turn& turn) {
  if (state_.running()) {
    turn.events.push_back({EventKind::abandoned, by});
    if (std::ranges::any_of(state_.play->steps, [](const Step& step) { return !!step.taker; })) {
      turn.records.push_back(record_of(*state_.play, state_.roster, turn.now, by));
    }
  }
  state_.play.reset();
  for (Seat& seat : state_.roster.seats) seat.standing = {};
  arbiter_ = {};
}

void Room::begin(Turn& turn) {
  std::erase_if(state_.roster.seats, [](const Seat& seat) { return !seat.connected; });

  const Settings& settings = state_.settings;
  Play& play = state_.play.emplace(Play{.id = static_cast<GameId>(turn.random() >> 1U),
                                        .settings = static_cast<const GameSettings&>(settings),
                                        .clock = {-settings.countdown, turn.now},
                                        .began_in = next(state_.seq),
                                        .daily = std::exchange(state_.daily, std::nullopt)});
  if (!settings.deck.empty() && !play.daily) play.unrank(Unranked::fixed_deck);
  if (settings.practice > 0) play.unrank(Unranked::practice);
  if (settings.deck.empty()) play.settings.deck = shuffled_deck(settings.variant, turn.random);
  play.game = {settings.variant, settings.practice, {.deck = play.settings.deck}};

  if (settings.countdown > 0ms) {
    turn.events.push_back({EventKind::countdown});
  } else {
    Dealer{state_, play, turn}.deal_first_table();
  }
}

}  // namespace tercet
