#include "tests/simulation/auditor.hpp"

#include <cstdlib>
#include <stdexcept>

#include "tests/rigs/oracle.hpp"

namespace tercet::test {

void require(bool holds, const char* law) {
  if (!holds) throw std::logic_error(law);
}

std::uint64_t setting(const char* variable, std::uint64_t fallback) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): one thread
  return value != nullptr ? std::stoull(value) : fallback;
}

void Auditor::inspect(const State& state) {
  require(state.seq == next(last_.seq), "each state has the next seq");
  require(state.settings.deck.empty(), "the deck is never shown");
  for (const Event& event : state.events) follow(event, state);
  check_people(state);
  if (state.phase == Phase::paused) {
    require(cards_in(state.table).empty(), "a paused table is blank");
  } else {
    check_table(state);
    open_ = state;
  }
  last_ = state;
}

void Auditor::inspect(const RoomState& room) const {
  if (!room.play || room.play->settings.variant == Variant::puzzle) return;
  std::array<int, Card::count> places{};
  const Table& table = room.play->game.table;
  for (const Cards& place : {table.deck, cards_in(table.slots), taken_}) {
    for (const Card card : place) ++places.at(card.index());
  }
  const auto in_one_place = std::ranges::count(places, 1);
  require(std::ranges::max(places) == 1 &&
              in_one_place == (settings_.variant == Variant::junior ? 27 : 81),
          "each card is in exactly one place");
}

void Auditor::follow(const Event& event, const State& state) {
  const PlayerId player = event.player.value_or(PlayerId{});
  const bool after_countdown = open_.phase == Phase::countdown && event.kind == EventKind::started;
  if (event.kind == EventKind::abandoned || event.kind == EventKind::countdown ||
      (event.kind == EventKind::started && !after_countdown)) {
    settings_ = state.settings;
    open_ = {};
    scores_.clear();
    scores_known_ = true;
    taken_.clear();
    endings_ = 0;
  }
  if (event.kind == EventKind::joined && state.find(player) != nullptr) scores_[player] = 0;
  if (event.kind == EventKind::game_over) require(++endings_ == 1, "a game ends once");
  if (event.kind == EventKind::wrong_set) {
    require(!is_claimable(open_, event.cards), "a match is never wrong");
  }
  if (event.kind == EventKind::wrong_set || event.kind == EventKind::wrong_no_set) {
    require(!state.find(player)->bot, "a computer player makes no mistakes");
  }
  if (event.kind == EventKind::set_taken) {
    require(last_.phase == Phase::playing, "sets are taken only in play");
    require(is_claimable(open_, event.cards), "only a match on the table is awarded");
    for (const Card card : event.cards) {
      if (!contains(open_.chain.value_or(Cards{}), card)) taken_.push_back(card);
    }
  }
  scores_known_ = scores_known_ && !state.settings.hide_scores;
  if (event.points) scores_[player] += *event.points;
}

void Auditor::check_table(const State& state) const {
  require(state.table.size() <= 21 && state.table.size() % 3 == 0,
          "a table is up to seven columns");
  if (state.table == open_.table && state.found == open_.found && state.phase == open_.phase) {
    return;
  }
  const std::size_t kept = std::min(state.table.size(), open_.table.size());
  const bool regrew = std::ranges::count(state.events, EventKind::cards_dealt, &Event::kind) > 0;
  for (std::size_t slot = 0; slot < kept; ++slot) {
    const auto card = open_.table[slot];
    const bool its_column_went = regrew && slot + 6 >= open_.table.size() && slot >= 9;
    require(!card || contains(taken_, *card) || state.table[slot] == card || its_column_went,
            "no card moves but from a column that goes");
  }
  if (state.phase != Phase::playing && state.phase != Phase::over) return;
  const bool stuck = state.cards_left == 0 && claimable(state, 1).empty();
  const bool short_game = settings_.first_to > 0 || settings_.time_limit > 0ms;
  require(state.phase == Phase::over ? stuck || short_game : !stuck,
          "a game ends just when it must");
  require(cards_in(state.table).size() < 21 || state.phase == Phase::over ||
              !claimable(state, 1).empty(),
          "a full table holds a match");
}

void Auditor::check_people(const State& state) const {
  bool anyone_can_claim = false;
  bool anyone_connected = false;
  for (const Player& player : state.players) {
    require(std::ranges::count(state.players, player.name, &Player::name) == 1,
            "names are distinct");
    const auto sum = scores_.find(player.id);
    require(
        !scores_known_ || !player.score || player.score == (sum == scores_.end() ? 0 : sum->second),
        "a score is the sum of its events");
    anyone_can_claim = anyone_can_claim || (player.connected && !player.sitting_out);
    anyone_connected = anyone_connected || player.connected;
    const Player* host = state.find(state.host);
    require(!player.connected || player.bot || host == nullptr || (host->connected && !host->bot),
            "a connected human hosts");
  }
  require(anyone_can_claim || !anyone_connected, "not everyone sits out");
}

}  // namespace tercet::test
