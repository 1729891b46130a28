#pragma once

#include <optional>

#include "common/commands.hpp"
#include "server/room/arbiter.hpp"
#include "server/room/dealer.hpp"

namespace tercet {

/// A player's move: whose it is, and what they were looking at.
struct Move {
  Seat& seat;
  Ticket ticket;
  std::optional<Seq> seen;

  [[nodiscard]] bool before(Seq state) const { return seen && *seen < state; }
};

/// Judges the moves of a game, by humans and computer players alike. It lives for one turn.
class Referee {
 public:
  Referee(RoomState& room, Play& play, Arbiter& arbiter, Turn& turn)
      : room_(room), play_(play), arbiter_(arbiter), turn_(turn), dealer_(room, play, turn) {}

  Answer judge(const Move& move, const command::Select& select);
  Answer judge(const Move& move, const command::Claim& claim);
  Answer judge(const Move& move, const command::Call& call);
  Answer judge(const Move& move, const command::NoSet& no_set);
  Answer judge(const Move& move, const command::Hint& hint);

  /// Decides the held bids that nobody can beat any more.
  void settle_due_bids();
  /// Decides every held bid now, as must be done before the game is interrupted.
  void settle_all_bids();

  void expire_selection(Seat& seat);
  void expire_call();
  /// Sees that the game does not wait for someone who has just gone.
  void recount();

 private:
  [[nodiscard]] std::optional<Refusal> not_playing() const;
  [[nodiscard]] std::optional<Refusal> barred(const Seat& seat) const;
  [[nodiscard]] Refusal table_reserved(const Bid& bid) const;
  [[nodiscard]] Refusal lost_race(const Bid& bid) const;
  [[nodiscard]] Bid bid_of(const Move& move, Cards cards) const;
  [[nodiscard]] Millis elapsed() const { return play_.clock.read(turn_.now); }

  Answer too_late_for(const Move& move, const Cards& cards);
  Answer wrong_claim(Seat& seat, const Cards& cards, Verdict verdict);
  Answer vote(Seat& seat);
  Answer enter(Bid bid);
  void decide(Bid bid);
  void penalise(Seat& seat, EventKind kind, Cards cards = {});

  RoomState& room_;
  Play& play_;
  Arbiter& arbiter_;
  Turn& turn_;
  Dealer dealer_;
};

}  // namespace tercet
