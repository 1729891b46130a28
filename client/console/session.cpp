#include "client/console/session.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/console/keys.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

Tone tone_of(const Event& event, PlayerId me) {
  if (event.player != me) return Tone::plain;
  if (event.kind == EventKind::set_taken) return Tone::good;
  return event.points.value_or(0) < 0 ? Tone::bad : Tone::plain;
}

bool is_set(const Cards& cards) {
  return cards.size() == 3 && third(cards[0], cards[1]) == cards[2];
}

std::string_view ordinal_ending(std::ptrdiff_t place) {
  constexpr auto endings = name_list("th", "st", "nd", "rd");
  const auto last = static_cast<std::size_t>(place % 10);
  return place / 10 % 10 == 1 || last >= endings.size() ? endings.front() : endings.at(last);
}

}  // namespace

Session::Session(Loop& loop, Outing outing, Handlers handlers)
    : loop_(loop),
      outing_(std::move(outing)),
      handlers_(std::move(handlers)),
      identity_(outing_.server, outing_.join.name),
      link_(loop, outing_.server, join(),
            {.on_message = std::bind_front(&Session::receive, this),
             .on_lost =
                 [this] {
                   trouble_ = "The connection is lost. Reconnecting...";
                   hand_.drop_picks();
                   tell(trouble_, Tone::bad);
                 },
             .on_end =
                 [this](const std::string& why) {
                   failure_ = printable(why);
                   quit();
                 }}) {}

Millis Session::age() const {
  const bool running = state_.phase == Phase::playing || state_.phase == Phase::countdown;
  return running && trouble_.empty() ? floor<Millis>(moment_now() - received_) : 0ms;
}

std::string Session::invitation() const {
  return fmt::format("{}/r/{}", base_url_, outing_.server.room);
}

void Session::send(Command command) {
  const auto id = link_.send(command, state_.seq);
  if (!id) return tell("Not connected just now.", Tone::bad);
  asked_.emplace(*id, std::move(command));
}

void Session::pick(char key) {
  const std::optional<Card> card = card_at(state_, key);
  if (!card || state_.phase != Phase::playing || hand_.is_fresh(*card, moment_now())) return;
  Cards& picked = hand_.picked;
  if (contains(picked, *card)) {
    if (picks_are_final()) return tell("Cards cannot be unpicked.");
    std::erase(picked, *card);
    return;
  }
  picked.push_back(*card);
  if (picked.size() >= state_.match_size) {
    send(command::Claim{picked});
    hand_.drop_picks();
  } else if (picks_are_final()) {
    send(command::Select{picked});
  }
}

void Session::unpick_all() {
  if (!picks_are_final()) hand_.drop_picks();
}

void Session::tell(const std::string& news, Tone tone) const {
  if (!news.empty()) handlers_.on_news(printable(news), tone);
}

void Session::receive(const Message& message) {
  const State before = state_;
  std::visit([this](const auto& content) { on(content); }, message);
  handlers_.on_change(std::holds_alternative<State>(message) ? &before : nullptr);
}

void Session::on(const Welcome& welcome) {
  if (const std::string key = std::exchange(outing_.key, {});
      !key.empty() && key != welcome.token) {
    failure_ = "This server does not know that key.";
    link_.send(command::Leave{});
    return quit();
  }
  me_ = welcome.player;
  identity_.keep(welcome.token);
  const std::string& public_url = welcome.public_url;
  const std::string& lan_url = welcome.lan_url;
  base_url_ = !public_url.empty()                             ? public_url
              : outing_.server.is_local() && !lan_url.empty() ? lan_url
                                                              : outing_.server.url();
  if (!std::exchange(trouble_, {}).empty()) tell("Connected again.", Tone::good);

  // A set that may not have arrived is safe to send again: if it did, its cards are gone.
  for (auto& [id, command] : std::exchange(asked_, {})) {
    const auto* claim = std::get_if<command::Claim>(&command);
    if (claim != nullptr && is_set(claim->cards)) send(std::move(command));
  }
  if (!welcome.created) return;
  for (const Level level : outing_.bots) send(command::AddBot{level});
  if (outing_.start_at_once) return send(command::Start{});
  tell(fmt::format("You have made a new room, {}.", outing_.server.room));
}

void Session::on(const State& state) {
  received_ = moment_now();
  hand_.follow(state_, state, me_, received_);
  const bool newly_over = state.game && state.game != state_.game;
  state_ = state;
  const Player* mine = state.find(me_);
  const std::string& name = outing_.join.name;
  if (std::exchange(outing_.insists_on_name, false) && mine != nullptr &&
      !mine->name.starts_with(name)) {
    send(command::Rename{name});
  }
  welcome_company();
  bool told_over = false;
  for (const Event& event : state.events) {
    told_over = told_over || event.kind == EventKind::game_over;
    tell(event_words(event, state, me_, face()), tone_of(event, me_));
  }
  if (state.phase == Phase::playing) {
    const std::vector<std::string> tips = opening_tips(state.settings);
    if (std::exchange(tips_given_, tips) != tips) {
      for (const std::string& tip : tips) tell(tip);
    }
  }
  if (!newly_over) return;
  if (!told_over) tell(event_words({EventKind::game_over}, state, me_, face()));
  note_result();
}

void Session::on(const Reply& reply) {
  const auto asked = asked_.extract(reply.id.value_or(MessageId{}));
  if (reply.refusal) return refused(*reply.refusal, asked ? asked.mapped() : command::Ping{});
  if (reply.selection && !hand_.picked.empty()) hand_.deadline = moment_now() + *reply.selection;
  if (!reply.cards) return;
  hand_.hinted = *reply.cards;
  std::string keys;
  for (const Card card : hand_.hinted) keys += key_of(state_, card).value_or('?');
  tell(keys.empty() ? "Hint: there was no set on the table."
                    : fmt::format("Hint: {} ({}).", keys, cards_words(hand_.hinted, face())));
}

void Session::on(const ChatLine& line) const {
  tell(fmt::format("<{}> {}", line.name, line.text), Tone::chat);
}

void Session::on(const Scores& scores) {
  for (const ScoreLine& line : scores.players) {
    const auto player = std::ranges::find(state_.players, line.id, &Player::id);
    if (player == state_.players.end()) continue;
    player->score = line.score;
    player->sets = line.sets;
  }
}

void Session::on(const Notice& notice) {
  if (notice.code == "storage_down") trouble_ = "The server cannot save. Play is waiting...";
  if (notice.code == "storage_up") trouble_.clear();
  hand_.drop_picks();
  tell(notice.message, trouble_.empty() ? Tone::plain : Tone::bad);
}

void Session::refused(const Refusal& refusal, const Command& command) {
  if (std::holds_alternative<command::Select>(command)) hand_.drop_picks();
  const auto* claim = std::get_if<command::Claim>(&command);
  const Player* winner = refusal.margin ? state_.find(refusal.margin->winner) : nullptr;
  if (refusal.margin && winner != nullptr) {
    tell(fmt::format("{} was {} ms quicker.", winner->name, refusal.margin->by.count()));
  } else if (claim != nullptr && claim->cards.size() == 3 && !refusal.broken.empty()) {
    tell(fmt::format("Not a set: {}.", why_not_a_set(claim->cards, refusal.broken, face())),
         Tone::bad);
  } else {
    tell(refusal.message, Tone::bad);
  }
}

/// A room made for one has no countdown. Once friends come, the host must have no head start.
void Session::welcome_company() {
  const bool company = std::ranges::count(state_.players, std::optional<Level>{}, &Player::bot) > 1;
  if (!company || state_.phase != Phase::over || state_.host != me_) return;
  if (std::exchange(outing_.start_at_once, false) && state_.settings.countdown == 0ms) {
    send(command::Configure{for_friends({})});
  }
}

void Session::note_result() {
  result_.clear();
  if (const Player* mine = state_.find(me_)) {
    const auto ahead = [&](const Player& rival) {
      const auto merit = [&](const Player& player) {
        return std::pair{std::ranges::count(state_.winners, player.id), player.score};
      };
      return merit(rival) > merit(*mine);
    };
    const auto place = std::ranges::count_if(state_.players, ahead) + 1;
    const std::string standing = state_.players.size() == 1
                                     ? ""
                                     : fmt::format(", and came {}{} of {}", place,
                                                   ordinal_ending(place), state_.players.size());
    const int sets = mine->sets.value_or(0);
    result_.push_back(fmt::format("You scored {} with {} set{} in {}{}.", mine->score.value_or(0),
                                  sets, sets == 1 ? "" : "s", clock_words(state_.clocks.elapsed),
                                  standing));
  }
  result_.push_back(
      fmt::format("Replay: {}/g/{}", base_url_, to_string(state_.game.value_or(GameId{}))));
  for (const std::string& line : result_) tell(line);
}

bool Session::picks_are_final() const {
  return state_.settings.rules == Rules::settle && state_.settings.level != Level::tutorial;
}

command::Join Session::join() const {
  command::Join join = outing_.join;
  join.token = outing_.key.empty() ? identity_.token() : outing_.key;
  return join;
}

}  // namespace tercet::console
