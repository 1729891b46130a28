#include "client/load/party.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/wire.hpp"

namespace tercet::load {
namespace {

Cards a_set_in(const Slots& table) {
  const Cards cards = cards_in(table);
  for (const Card a : cards) {
    for (const Card b : cards) {
      if (a != b && contains(cards, third(a, b))) return {a, b, third(a, b)};
    }
  }
  return {};
}

bool shows(const State& state, const Cards& cards) {
  return std::ranges::any_of(state.events, [&](const Event& event) {
    return event.kind == EventKind::set_taken && same_cards(event.cards, cards);
  });
}

}  // namespace

Party::Party(Loop& loop, ServerAddress address, std::size_t players, std::size_t spectators,
             Tally& tally)
    : loop_(loop),
      address_(std::move(address)),
      players_(players),
      tally_(tally),
      clients_(players + spectators) {}

void Party::gather() { connect(0); }

void Party::claim(Moment due) {
  due_.push_back(due);
  go_on();
}

void Party::saturate(bool on) {
  saturating_ = on;
  if (on) claim(moment_now());
}

void Party::replace_someone() {
  replacing_ = players_ > 1;
  go_on();
}

void Party::connect(std::size_t index) {
  command::Join join{
      .name = fmt::format("Load {}", index + 1), .watch = index >= players_, .program = true};
  if (index == 0) {
    join.create = SettingsChange{};
    add_setting(*join.create, "more_cards", "auto");
  }
  const auto on_lost = [this, index] {
    set_absent(index);
    clients_[index].lost = true;
    tally_.note_lost();
  };
  const auto on_end = [this, index](const Refusal& why) {
    set_absent(index);
    if (why.message.empty()) return loop_.post([this, index] { connect(index); });
    ++tally_.errors[why.message];
  };
  const auto intercept = [this, index](std::string_view text) {
    if (text.starts_with(R"({"type":"presence")")) return true;
    if (text != state_text_) {
      if (text.starts_with(R"({"type":"state")")) state_text_ = text;
      return false;
    }
    saw(index, state_.seq);
    return true;
  };
  clients_[index].link = std::make_unique<Link>(
      loop_, address_, std::move(join),
      Link::Handlers{std::bind_front(&Party::receive, this, index), on_lost, on_end, intercept});
}

void Party::receive(std::size_t index, const Message& message) {
  if (std::holds_alternative<Welcome>(message)) return welcomed(index);
  if (const auto* reply = std::get_if<Reply>(&message)) return replied(index, *reply);
  const auto* state = std::get_if<State>(&message);
  if (state == nullptr) return;
  if (state->seq < state_.seq) {
    state_text_.clear();
  } else {
    state_ = *state;
  }
  if (flight_ && !flight_->shown_in && shows(*state, flight_->cards)) {
    flight_->shown_in = state->seq;
  }
  saw(index, state->seq);
}

void Party::welcomed(std::size_t index) {
  Client& client = clients_[index];
  client.present = true;
  ++present_;
  ++tally_.seated;
  if (std::exchange(client.lost, false)) tally_.note_back(moment_now());
  for (std::size_t other = 0; index == 0 && other < clients_.size(); ++other) {
    if (!clients_[other].link) connect(other);
  }
}

void Party::replied(std::size_t index, const Reply& reply) {
  if (reply.refusal) {
    ++tally_.errors[reply.refusal->message];
    if (flight_) due_.pop_front();
    flight_.reset();
    starting_ = false;
  } else if (starting_ && index == 0) {
    starting_ = false;
  } else if (flight_ && flight_->claimant == index) {
    if (flight_->shown_in > clients_[index].seen || !flight_->shown_in) {
      ++tally_.errors["A claim was accepted, but no state had shown it."];
    }
    flight_->answered = true;
  }
  go_on();
}

void Party::saw(std::size_t index, Seq seq) {
  if (seq < std::exchange(clients_[index].seen, seq)) ++tally_.errors["A room's seq went back."];
  if (flight_ && flight_->shown_in == seq && ++flight_->shown_to == clients_.size()) {
    tally_.latencies.push_back(moment_now() - due_.front());
  }
  go_on();
}

void Party::set_absent(std::size_t index) {
  if (!std::exchange(clients_[index].present, false)) return;
  --present_;
  --tally_.seated;
  // What was under way may or may not have happened. The next state will tell.
  flight_.reset();
  starting_ = false;
}

void Party::go_on() {
  if (flight_ && flight_->answered && flight_->shown_to >= clients_.size()) {
    flight_.reset();
    due_.pop_front();
    if (saturating_) due_.push_back(moment_now());
  }
  if (flight_ || starting_ || present_ < clients_.size()) return;

  if (state_.phase == Phase::waiting || state_.phase == Phase::over) {
    starting_ = clients_.front().link->send(command::Start{}, state_.seq).has_value();
  } else if (std::exchange(replacing_, false)) {
    clients_[players_ - 1].link->send(command::Leave{});
    set_absent(players_ - 1);
  } else if (state_.phase == Phase::playing && !due_.empty()) {
    flight_ = Flight{a_set_in(state_.table), turn_++ % players_};
    clients_[flight_->claimant].link->send(command::Claim{flight_->cards}, state_.seq);
  }
}

}  // namespace tercet::load
