#pragma once

#include <boost/container/flat_map.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>
#include "server/game/game.hpp"
#include "server/room/turn.hpp"

namespace tercet {

struct TableChanges {
  /// A table that is no longer there has been closed.
  std::map<std::size_t, GameChanges> games;
  /// A game has begun, ended, paused or stopped counting.
  bool status = false;
};

/// A room's games, numbered from 0, and who plays at or looks at each. A move at one table costs
/// the same however many there are.
class Tables {
 public:
  using Act = std::function<void(Game&, GameTurn&)>;

  struct Table {
    Game game;
    std::optional<Time> deadline;
    bool unattended = false;
    /// Several humans have played it past half-way, so it must be recorded even if they all go.
    bool must_be_recorded = false;
  };

  [[nodiscard]] const std::map<std::size_t, Table>& all() const { return tables_; }
  [[nodiscard]] bool empty() const { return tables_.empty(); }
  [[nodiscard]] const Game& at(std::size_t table) const { return tables_.at(table).game; }
  [[nodiscard]] const Game& first() const { return tables_.begin()->second.game; }
  [[nodiscard]] std::size_t running() const { return running_; }
  [[nodiscard]] bool any_must_be_recorded() const { return must_be_recorded_ > 0; }
  /// Since when no running table has had its players, if none has.
  [[nodiscard]] std::optional<Time> unattended_since() const;
  [[nodiscard]] std::optional<std::size_t> table_of(PlayerId player) const;
  [[nodiscard]] const Game* game_of(PlayerId player) const;
  /// The one that they have asked to see, or else their own, or else the first.
  [[nodiscard]] std::optional<std::size_t> seen_by(PlayerId member) const;
  /// Changes whenever `seen_by` may have.
  [[nodiscard]] std::uint32_t arrangement() const { return arrangement_; }
  [[nodiscard]] Interruption interruption() const { return interruption_; }
  [[nodiscard]] std::optional<Time> next_deadline() const;

  /// At the lowest free number, with its players.
  std::size_t open(Setup setup, std::vector<Participant> players,
                   std::shared_ptr<const Steps> script, std::optional<Unranked> unranked,
                   Turn& turn);
  void reopen(std::size_t table, GameData data, Time stored_at, Time counted_from, Turn& turn);
  /// Forgets a game, whether or not it has ended.
  void close(std::size_t table, Turn& turn);
  void clear();
  void assign(PlayerId player, std::optional<std::size_t> table);
  void look_at(PlayerId member, std::size_t table);

  /// Every change to a game goes through this or `make_move`.
  void play(std::size_t table, Turn& turn, const Act& act);
  /// The same for a player's move, which has nothing to store if it is refused, held or only a
  /// pick.
  void make_move(std::size_t table, Turn& turn, const Act& act);
  void play_all(Turn& turn, const Act& act);
  /// Does what is due at `next_deadline`.
  void on_deadline(Turn& turn);
  void interrupt(Interruption interruption, Turn& turn);
  /// This is not stored, and no state shows it.
  void set_round_trip(PlayerId player, RoundTrip trip, Time now);

  [[nodiscard]] bool changed() const { return !changes_.games.empty(); }
  TableChanges take_changes();

 private:
  void take_in(std::size_t table, GameTurn& played, Turn& turn);
  void reschedule(std::size_t number, Time now);

  std::map<std::size_t, Table> tables_;
  boost::container::flat_map<PlayerId, std::size_t> plays_at_;
  std::map<PlayerId, std::size_t> looks_at_;
  std::set<std::pair<Time, std::size_t>> timetable_;
  TableChanges changes_;
  Time last_left_unattended_;
  std::uint32_t running_ = 0;
  std::uint32_t unattended_ = 0;
  std::uint32_t must_be_recorded_ = 0;
  std::uint32_t arrangement_ = 0;
  Interruption interruption_{.room_is_empty = true};
};

}  // namespace tercet
