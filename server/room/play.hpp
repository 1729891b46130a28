#pragma once

#include <optional>
#include <vector>

#include "server/room/record.hpp"
#include "server/room/roster.hpp"
#include "server/rules/game.hpp"
#include "server/rules/rulebook.hpp"

namespace tercet {

/// Time that adds up only while it runs.
struct Stopwatch {
  Millis banked{0};
  std::optional<Time> since;

  [[nodiscard]] Millis read(Time now) const { return since ? banked + (now - *since) : banked; }

  void run(bool running, Time now) {
    banked = read(now);
    since = running ? std::optional{now} : std::nullopt;
  }

  /// When it will read this much, unless it is standing still.
  [[nodiscard]] std::optional<Time> reaches(Millis reading) const {
    return since ? std::optional{*since + (reading - banked)} : std::nullopt;
  }
};

/// The table, reserved by a call of "Set!".
struct Reservation {
  PlayerId player{};
  Millis until{0};
  /// The server failed during the call, so running out is free.
  bool excused = false;
};

/// A game among players. Its times are on its own clock, so that one stopwatch pauses them all.
struct Play {
  GameId id{};
  /// With the deck that is being played.
  GameSettings settings;
  Game game;
  /// Negative during the countdown.
  Stopwatch clock;
  Stopwatch away;
  bool paused_by_host = false;
  bool over = false;
  std::vector<PlayerId> winners;

  /// The states that first showed this game, and this table.
  Seq began_in{};
  Seq table_in{};
  std::optional<Reservation> call;
  /// When a vote brings cards without waiting for everyone.
  std::optional<Millis> vote_ends;
  std::optional<Millis> next_deduction;

  std::optional<Unranked> unranked;
  std::optional<Day> daily;
  bool same_players = true;
  /// Those who gave up their seats, if the record needs them.
  std::vector<Seat> departed;
  std::vector<Step> steps;

  [[nodiscard]] Rulebook rulebook() const { return rulebook_of(settings); }
  [[nodiscard]] bool dealt() const { return !game.table.slots.empty(); }
  [[nodiscard]] bool can_no_set() const;
  [[nodiscard]] bool past_half(const Roster& roster, Time now) const;
  /// Whether this player had human rivals, and they have all left a game that was past half-way.
  [[nodiscard]] bool is_walkover_for(PlayerId player, const Roster& roster, Time now) const;

  /// Someone is giving up their seat, by choice or not.
  void note_departure(Seat seat, bool by_choice, const Roster& roster, Time now);
  void unrank(Unranked why) { unranked = unranked.value_or(why); }
};

/// The record of a game that has just ended, or that `abandoner` has cut short.
Record record_of(const Play& play, const Roster& roster, Time now,
                 std::optional<PlayerId> abandoner = {});

}  // namespace tercet
