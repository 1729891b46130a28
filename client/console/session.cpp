#include "client/console/session.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/console/keys.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

bool is_running(Phase phase) {
  return phase == Phase::playing || phase == Phase::paused || phase == Phase::countdown;
}

}  // namespace

bool is_set(const Cards& cards) {
  if (cards.size() != 3) return false;
  return cards[0].has_dots() ? (cards[0].bits() ^ cards[1].bits()) == cards[2].bits()
                             : third(cards[0], cards[1]) == cards[2];
}

Session::Session(Client& client, LaunchOptions launch, Handlers handlers)
    : client_(client),
      launch_(std::move(launch)),
      handlers_(std::move(handlers)),
      link_(client.loop, client.server.in_room(launch_.room), join(),
            {.on_message = std::bind_front(&Session::receive, this),
             .on_lost =
                 [this] {
                   trouble_ = "The connection is lost. Reconnecting...";
                   hand_.drop_picks();
                   tell(trouble_, Tone::bad);
                 },
             .on_end =
                 [this](const Refusal& why) {
                   if (!why.message.empty()) room_exit_.failure = printable(why.message);
                   room_exit_.reason = why.reason;

                   quit();
                 }}) {}

Millis Session::age() const {
  const bool running = state_.phase == Phase::playing || state_.phase == Phase::countdown;
  return running && trouble_.empty() ? floor<Millis>(moment_now() - received_) : 0ms;
}

std::string Session::address() const { return fmt::format("{}/r/{}", base_url_, launch_.room); }

std::string Session::invitation() const {
  return invitation_key_.empty() ? address() : fmt::format("{}#key={}", address(), invitation_key_);
}

RoomExit Session::room_exit() const {
  RoomExit room_exit = room_exit_;
  room_exit.last_words = result_;
  // An offline server's links end with it.
  std::erase_if(room_exit.last_words, [&](const std::string& line) {
    return line.empty() || (client_.offline && line.find(base_url_) != std::string::npos);
  });
  if (is_running(state_.phase) && !ended_) {
    room_exit.last_words = {"To come back to this game: tercet " +
                            (client_.offline ? "--offline" : address())};
  }
  return room_exit;
}

void Session::send(Command command) {
  const bool is_race = std::holds_alternative<command::Claim>(command) ||
                       std::holds_alternative<command::Call>(command);
  const auto id =
      link_.send(command, state_.seq,
                 is_race ? std::optional{floor<Millis>(moment_now() - received_)} : std::nullopt);
  if (!id) return tell("That was not sent, because the connection is lost.", Tone::bad);
  asked_.emplace(*id, std::move(command));
}

void Session::pick(char key) {
  const std::optional<Card> card = card_at(state_, key);
  if (!card || state_.phase != Phase::playing || hand_.takes_as_late(moment_now()) ||
      hand_.is_fresh(*card, moment_now()))
    return;
  Cards& picked = hand_.picked;
  if (contains(picked, *card)) {
    if (state_.rulebook.keeps_picks) return tell("Cards cannot be unpicked.");
    std::erase(picked, *card);
    return;
  }
  picked.push_back(*card);
  if (picked.size() >= state_.match_size) return claim_picked();
  if (!state_.rulebook.selection) return;
  // From the pick, since the claim will take as long to reach the server as this does.
  hand_.deadline = hand_.deadline.value_or(moment_now() + *state_.rulebook.selection);
  send(command::Select{picked});
}

void Session::claim_picked() {
  if (hand_.picked.size() < state_.least_match_size.value_or(state_.match_size)) return;
  send(command::Claim{hand_.picked});
  hand_.drop_picks();
}

void Session::unpick_all() {
  if (!state_.rulebook.keeps_picks) hand_.drop_picks();
}

std::string_view Session::cost_of_spoiling() const {
  return state_.daily ? "loses today's one timed try" : "keeps this game out of the high scores";
}

bool Session::means_it(std::string_view what) {
  const bool is_free =
      state_.rulebook.hints == Hints::whole_set || (what == "A hint" && !state_.can_hint);
  return !state_.spoilable || is_free ||
         has_been_warned(fmt::format("{} {}. Do it again to go on.", what, cost_of_spoiling()));
}

bool Session::has_been_warned(const std::string& warning) {
  if (last_warning_ != warning) tell(warning, Tone::bad);
  return std::exchange(last_warning_, warning) == warning;
}

void Session::quit() {
  ended_ = true;
  client_.loop.stop();
}

void Session::go_to_menu() {
  room_exit_.to_menu = true;
  quit();
}

void Session::receive(const Message& message) {
  const State before = state_;
  std::visit([this](const auto& content) { on(content); }, message);
  const bool is_state = std::holds_alternative<State>(message);
  if (is_state) tell_news(before);
  update_advice();
  handlers_.on_change(is_state ? &before : nullptr);
}

void Session::on(const Welcome& welcome) {
  const std::string old_token = client_.identity->token();
  if (!old_token.empty() && old_token != welcome.token) {
    tell(fmt::format("This server does not know your key, so you are a new player. The old key is "
                     "kept in {}.",
                     client_.identity->beside(".key").string()),
         Tone::bad);
  }
  me_ = welcome.player;
  invitation_key_ = welcome.invitation;
  client_.identity->keep(welcome.token);
  base_url_ = !welcome.public_url.empty()                             ? welcome.public_url
              : client_.server.is_local() && !welcome.lan_url.empty() ? welcome.lan_url
                                                                      : client_.server.url();
  if (!std::exchange(trouble_, {}).empty() && state_.seq != Seq{})
    tell("Connected again.", Tone::good);

  // A set that may not have arrived is safe to send again: if it did, its cards are gone.
  for (auto& [id, command] : std::exchange(asked_, {})) {
    const auto* claim = std::get_if<command::Claim>(&command);
    if (claim != nullptr && is_set(claim->cards))
      asked_.emplace(link_.send(command, state_.seq).value_or(id), command);
  }
  if (state_.seq == Seq{} && !welcome.created && client_.identity->is_nameless())
    tell("To choose your name, type :name and then the name.");
  if (!welcome.created) return;
  for (const Level level : launch_.bots) send(command::AddBot{level});
  if (launch_.start_at_once) return send(command::Start{});
  tell(fmt::format("You have made a new room, {}.", launch_.room));
}

void Session::on(const State& state) {
  received_ = moment_now();
  hand_.follow(state_, state, me_, received_);
  const Player* mine = state.find(me_);
  if (is_running(state.phase) != is_running(state_.phase)) last_warning_.clear();
  state_ = state;
  if (state.owner != me_) arrivals_.clear();
  const std::string& name = client_.identity->name();
  if (std::exchange(launch_.insists_on_name, false) && mine != nullptr &&
      !mine->name.starts_with(name))
    send(command::Rename{name});
  welcome_company();
}

void Session::on(const Reply& reply) {
  const auto asked = asked_.extract(reply.id.value_or(MessageId{}));
  const Command command = asked ? asked.mapped() : command::Ping{};
  if (reply.refusal && std::holds_alternative<command::Select>(command)) hand_.drop_picks();
  if (reply.refusal) return tell_refusal(*reply.refusal, command);
  if (const auto* change = std::get_if<command::Configure>(&command);
      change != nullptr && change->settings.names.contains("level"))
    match_bots_to_level();
  if (const auto* rename = std::get_if<command::Rename>(&command);
      rename != nullptr && !rename->player && !state_.settings.real_names) {
    client_.identity->rename(rename->name);
  }
  if (std::holds_alternative<command::Report>(command))
    tell("The server's operator has your report.");
  if (const auto* mute = std::get_if<command::Mute>(&command))
    tell(mute->muted ? "They cannot chat here now." : "They can chat again.");
  if (std::holds_alternative<command::Readmit>(command)) tell("They can come back.");
  if (!reply.cards) return;
  hand_.hinted = *reply.cards;
  std::string keys;
  for (const Card card : hand_.hinted) keys += key_of(state_, card).value_or('?');
  tell(keys.empty() ? "Hint: there was no set on the table."
                    : fmt::format("Hint: {} ({}).", keys, cards_words(hand_.hinted, face())));
}

void Session::on(const Scores& scores) {
  for (const ScoreLine& line : scores.players) {
    const auto player = std::ranges::find(state_.players, line.id, &Player::id);
    if (player == state_.players.end()) continue;
    player->score = line.score;
    player->sets = line.sets;
  }
}

/// A room made for one has no countdown. Once friends come, the host must have no head start.
void Session::welcome_company() {
  const bool company = std::ranges::count(state_.players, std::optional<Level>{}, &Player::bot) > 1;
  if (!company || state_.phase != Phase::over || !is_host()) return;
  if (std::exchange(launch_.start_at_once, false) && state_.settings.countdown == 0ms)
    send(command::Configure{for_friends({})});
}

/// To someone who plays one computer player, the level is that player's.
void Session::match_bots_to_level() {
  const Level level = state_.settings.level;
  const auto is_bot = [](const Player& player) { return player.bot.has_value(); };
  if (std::ranges::count_if(state_.players, is_bot) != 1 || level == Level::tutorial ||
      is_running(state_.phase))
    return;
  const Player& bot = *std::ranges::find_if(state_.players, is_bot);
  if (bot.bot == level && !bot.rival) return;
  send(command::Remove{bot.id});
  send(command::AddBot{level});
}

command::Join Session::join() const {
  return {.name = client_.identity->name(),
          .token = client_.identity->token(),
          .create = launch_.create,
          .watch = launch_.watch,

          .keep_name = !launch_.insists_on_name,

          .real_name = launch_.real_name,
          .partial_standings = true,
          .device = "Terminal"};
}

}  // namespace tercet::console
