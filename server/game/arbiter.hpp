#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "server/game/game_data.hpp"
#include "server/game/game_turn.hpp"

namespace tercet {

/// A good claim, or with no cards a call of "Set!".
struct Bid {
  ReplyTo from;
  Cards cards;
  Time arrived;
  /// The lag that it met, up to the room's cap.
  Millis credit{0};

  /// When it would have arrived over a perfect link.
  [[nodiscard]] Time made() const { return arrived - credit; }
};

/// Ranks rival bids by the eye and not by the cable. It holds a bid just as long as a quicker one
/// could still be on its way over a slower link.
class Arbiter {
 public:
  void hold(Bid bid);

  /// When the leading bid can no longer be beaten.
  [[nodiscard]] Time next_release(const std::vector<Participant>& players, Millis cap) const;
  /// Takes out the leading bid.
  Bid release();

  [[nodiscard]] const std::vector<Bid>& held() const { return held_; }
  [[nodiscard]] bool holds_bid_of(PlayerId player) const;
  /// Takes out the bids for which `lost(bid)` holds.
  std::vector<Bid> take_out(auto&& lost) {
    const auto losers = std::stable_partition(held_.begin(), held_.end(), std::not_fn(lost));
    std::vector<Bid> taken(losers, held_.end());
    held_.erase(losers, held_.end());
    return taken;
  }
  /// The player's bids stand, but the socket that awaited their answers has gone.
  void silence(PlayerId player);

  /// Notes a winner, with every card that its win put out of reach.
  void remember(Bid winner);
  /// Who has just beaten this bid, if anyone has.
  [[nodiscard]] std::optional<Margin> margin(const Bid& loser) const;

 private:
  std::vector<Bid> held_;
  std::vector<Bid> recent_winners_;
};

}  // namespace tercet
