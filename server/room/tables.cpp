#include "server/room/tables.hpp"
#include <algorithm>
#include <tuple>

namespace tercet {
namespace {

auto status_of(const Game& game) {
  const Progress& progress = game.data().progress;
  return std::tuple{game.phase(), progress.unranked, progress.same_players};
}

/// Sets a table's flag, and keeps the count of those that have it. Tells whether it has changed.
bool set_flag(bool& flag, bool value, std::uint32_t& count) {
  if (std::exchange(flag, value) == value) return false;
  value ? ++count : --count;
  return true;
}

}  // namespace

std::optional<Time> Tables::unattended_since() const {
  return running_ > 0 && unattended_ == running_ ? std::optional{last_left_unattended_}
                                                 : std::nullopt;
}

std::optional<std::size_t> Tables::table_of(PlayerId player) const {
  const auto found = plays_at_.find(player);
  return found == plays_at_.end() ? std::nullopt : std::optional{found->second};
}

const Game* Tables::game_of(PlayerId player) const {
  const auto table = table_of(player);
  return table ? &at(*table) : nullptr;
}

std::optional<std::size_t> Tables::seen_by(PlayerId member) const {
  if (const auto chosen = looks_at_.find(member); chosen != looks_at_.end()) return chosen->second;
  if (const auto own = table_of(member); own || empty()) return own;
  return tables_.begin()->first;
}

std::optional<Time> Tables::next_deadline() const {
  return timetable_.empty() ? std::nullopt : std::optional{timetable_.begin()->first};
}

std::size_t Tables::open(Setup setup, std::vector<Participant> players,
                         std::shared_ptr<const Steps> script, std::optional<Unranked> unranked,
                         Turn& turn) {
  std::size_t number = tables_.size();
  if (!empty() && tables_.rbegin()->first >= number) {
    number = 0;
    for (auto each = tables_.begin(); each->first == number; ++each) ++number;
  }
  for (const Participant& each : players) assign(each.id, number);
  setup.id = static_cast<GameId>(turn.random() >> 1U);
  GameTurn played{turn.now, turn.random, turn.unpublished.seq};
  Game game{std::move(setup), std::move(players), std::move(script), unranked, played};
  if (interruption_ != Interruption{}) game.interrupt(interruption_, played);
  tables_.emplace(number, Table{std::move(game)});
  ++running_;
  changes_.games[number].whole = changes_.status = true;
  take_in(number, played, turn);
  return number;
}

void Tables::reopen(std::size_t table, GameData data, Time stored_at, Time counted_from,
                    Turn& turn) {
  for (const Participant& each : data.participants) {
    // In an arena, someone's last game may still be on show to the player whom they left there.
    const Game* other = game_of(each.id);
    if (other == nullptr || other->data().setup.began_in < data.setup.began_in)
      assign(each.id, table);
  }
  GameTurn played{turn.now, turn.random, turn.unpublished.seq};
  tables_.emplace(table, Table{Game{std::move(data), stored_at, counted_from, played}});
  if (!at(table).over()) ++running_;
  if (at(table).has_changed_a_participant()) changes_.games.try_emplace(table);
  reschedule(table, turn.now);
}

void Tables::close(std::size_t table, Turn& turn) {
  Table& closed = tables_.at(table);
  if (!closed.game.over()) --running_;
  if (closed.deadline) timetable_.erase({*closed.deadline, table});
  set_flag(closed.unattended, false, unattended_);
  set_flag(closed.must_be_recorded, false, must_be_recorded_);
  for (const Participant& each : closed.game.data().participants) {
    if (table_of(each.id) == table) plays_at_.erase(each.id);
  }
  std::erase_if(looks_at_, [&](const auto& each) { return each.second == table; });
  std::erase_if(turn.unpublished.events, [&](const auto& each) { return each.first == table; });
  tables_.erase(table);
  changes_.games[table].whole = changes_.status = true;
  ++arrangement_;
}

void Tables::clear() {
  Tables cleared;
  cleared.arrangement_ = arrangement_ + 1;
  cleared.interruption_ = interruption_;
  *this = std::move(cleared);
}

void Tables::assign(PlayerId player, std::optional<std::size_t> table) {
  plays_at_.erase(player);
  looks_at_.erase(player);
  if (table) plays_at_.emplace(player, *table);
  ++arrangement_;
}

void Tables::look_at(PlayerId member, std::size_t table) {
  looks_at_[member] = table;
  ++arrangement_;
}

void Tables::play(std::size_t table, Turn& turn, const Act& act) {
  if (!at(table).over()) changes_.games.try_emplace(table);
  make_move(table, turn, act);
}

void Tables::make_move(std::size_t table, Turn& turn, const Act& act) {
  Game& game = tables_.at(table).game;
  const auto status = status_of(game);
  const bool was_over = game.over();
  GameTurn played{turn.now, turn.random, turn.unpublished.seq};
  act(game, played);
  if (was_over) return;
  if (status_of(game) != status) changes_.status = true;
  take_in(table, played, turn);
}

void Tables::play_all(Turn& turn, const Act& act) {
  for (const auto& [number, table] : tables_) play(number, turn, act);
}

void Tables::on_deadline(Turn& turn) { play(timetable_.begin()->second, turn, &Game::on_deadline); }

void Tables::interrupt(Interruption interruption, Turn& turn) {
  interruption_ = interruption;
  play_all(turn, [&](Game& game, GameTurn& played) { game.interrupt(interruption, played); });
}

void Tables::set_round_trip(PlayerId player, RoundTrip trip, Time now) {
  const auto table = table_of(player);
  if (!table) return;
  tables_.at(*table).game.set_round_trip(player, trip);
  reschedule(*table, now);
}

TableChanges Tables::take_changes() {
  for (auto& [number, changes] : changes_.games) {
    const auto table = tables_.find(number);
    if (table == tables_.end()) continue;
    const bool is_new = changes.whole;
    changes = table->second.game.take_changes();
    changes.whole = changes.whole || is_new;
  }
  return std::exchange(changes_, {});
}

/// Takes in what came out of a game that was running.
void Tables::take_in(std::size_t table, GameTurn& played, Turn& turn) {
  const Game& game = at(table);
  game.check();
  if (!played.events.empty() || game.has_changed_a_participant()) changes_.games.try_emplace(table);
  for (Event& event : played.events) turn.announce(std::move(event), table);
  std::ranges::move(played.answers, std::back_inserter(turn.unpublished.answers));
  reschedule(table, turn.now);
  if (!game.over()) return;
  --running_;
  changes_.games[table].whole = true;
  turn.announce({}, table);
  turn.unpublished.ended.emplace_back(table, std::move(played.record));
}

void Tables::reschedule(std::size_t number, Time now) {
  Table& table = tables_.at(number);
  const Game& game = table.game;
  const std::optional<Time> deadline = game.next_deadline();
  if (const auto old = std::exchange(table.deadline, deadline); old != deadline) {
    if (old) timetable_.erase({*old, number});
    if (deadline) timetable_.insert({*deadline, number});
  }
  const bool unattended = !game.over() && game.phase() != Phase::paused && game.is_unattended();
  if (set_flag(table.unattended, unattended, unattended_) && unattended)
    last_left_unattended_ = now;
  const bool counts = !game.over() && game.data().setup.among_several && game.past_half(now);
  set_flag(table.must_be_recorded, counts, must_be_recorded_);
}

}  // namespace tercet
