#include "tests/rigs/parlour.hpp"

#include "common/text.hpp"
#include "common/wire.hpp"
#include "server/hub/codec.hpp"
#include "server/rules/deck.hpp"

namespace tercet::test {
namespace {

Settings with_deck(std::string_view text, Cards deck) {
  Settings settings = settings_of(text).applied_to({});
  settings.deck = std::move(deck);
  return settings;
}

}  // namespace

Cards deck_from(std::string_view first) {
  Cards deck = cards_of(first);
  for (const Card card : whole_deck(Variant::standard)) {
    if (!contains(deck, card)) deck.push_back(card);
  }
  return deck;
}

SettingsChange settings_of(std::string_view text) {
  SettingsChange change;
  for (const std::string_view pair : split(text, ' ')) {
    const auto parts = split(pair, '=');
    if (const auto refusal = add_setting(change, parts.at(0), parts.at(1))) {
      throw std::invalid_argument(refusal->message);
    }
  }
  return change;
}

Parlour::Parlour(std::string_view settings, Cards deck, RoomLimits limits)
    : room_("test", with_deck(settings, std::move(deck)), std::nullopt, limits, now) {}

void Parlour::step(const std::function<void(Turn&)>& act) {
  Turn turn{now, random};
  room_.advance(turn);
  act(turn);
  saves += turn.changed ? 1 : 0;
  records.insert(records.end(), turn.records.begin(), turn.records.end());
  for (const Post& post : turn.posts) {
    posts.push_back(post);
    const auto* message = std::get_if<Message>(&post.content);
    if (const auto* shown = std::get_if<State>(message); shown != nullptr && !post.to) {
      states.push_back(*shown);
    }
    if (const auto* answer = std::get_if<Reply>(message); answer != nullptr && answer->id) {
      EXPECT_TRUE(replies_.emplace(*answer->id, *answer).second) << "answered twice";
    }
  }
}

std::variant<Admitted, Refusal> Parlour::knock(const std::string& name, bool watch, bool program) {
  std::variant<Admitted, Refusal> result;
  const auto person = static_cast<PersonId>(std::hash<std::string>{}(name) >> 1U);
  step([&](Turn& turn) { result = room_.join({person, name, watch, program}, turn); });
  return result;
}

PlayerId Parlour::join(const std::string& name, bool watch) {
  return std::get<Admitted>(knock(name, watch)).player;
}

PlayerId Parlour::add_bot(Level level) {
  EXPECT_EQ(ask(state().host, command::AddBot{level}), "ok");
  return state().players.back().id;
}

void Parlour::start() { EXPECT_EQ(ask(state().host, command::Start{}), "ok"); }

void Parlour::drop(PlayerId player) {
  step([&](Turn& turn) { room_.drop(player, turn); });
}

void Parlour::set_lag(PlayerId player, Millis lag) {
  step([&](Turn& turn) { room_.set_lag(player, lag, turn.now); });
}

void Parlour::wait(Millis time) {
  now += time;
  step([](Turn&) {});
}

void Parlour::restart(Millis outage, Millis idle_after) {
  Snapshot snapshot = unpack_snapshot(pack_snapshot(room_.state(), now));
  const Time up_since = now + outage;
  now = up_since + idle_after;
  room_ = Room{std::move(snapshot.room), snapshot.taken, up_since, {}, now};
}

MessageId Parlour::send(PlayerId player, Command command, std::optional<Seq> seen) {
  last_id_ = MessageId{static_cast<std::uint64_t>(last_id_) + 1};
  step([&](Turn& turn) { room_.handle(player, {command, last_id_, seen}, turn); });
  return last_id_;
}

std::string Parlour::verdict(MessageId id) const {
  if (!replies_.contains(id)) return "held";
  const std::optional<Refusal>& refusal = reply(id).refusal;
  if (!refusal) return "ok";
  return refusal->reason.empty() ? std::string{name_of(refusal->code)} : refusal->reason;
}

std::string Parlour::ask(PlayerId player, Command command, std::optional<Seq> seen) {
  return verdict(send(player, std::move(command), seen));
}

std::string Parlour::claim(PlayerId player, const Cards& cards, std::optional<Seq> seen) {
  return ask(player, command::Claim{cards}, seen);
}

std::string Parlour::configure(PlayerId player, std::string_view settings) {
  return ask(player, command::Configure{settings_of(settings)});
}

void Parlour::play_on(PlayerId player, Millis pace, int most) {
  while (most > 0 && state().phase == Phase::playing) {
    if (claimable(state(), 1).empty()) {
      ASSERT_EQ(ask(player, command::NoSet{}), "ok");
      if (this->player(player).voted) wait(10s);
      continue;
    }
    wait(pace);
    if (state().phase != Phase::playing || claimable(state(), 1).empty()) continue;
    ASSERT_EQ(claim(player, set()), "ok");
    --most;
  }
}

const Player& Parlour::player(PlayerId id) const {
  const Player* found = state().find(id);
  if (found == nullptr) throw std::out_of_range("no such player");
  return *found;
}

Cards Parlour::non_set() const {
  const Cards cards = cards_in(state().table);
  return {cards[0], cards[1], is_set(cards[0], cards[1], cards[2]) ? cards[3] : cards[2]};
}

std::size_t Parlour::count(EventKind kind) const {
  std::size_t total = 0;
  for (const State& each : states) total += std::ranges::count(each.events, kind, &Event::kind);
  return total;
}

}  // namespace tercet::test
