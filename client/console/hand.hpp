#pragma once

#include <optional>

#include "client/link/loop.hpp"
#include "common/state.hpp"

namespace tercet::console {

/// The cards that the player has picked or been shown, kept true as the table changes.
class Hand {
 public:
  /// A card that came this recently was not what the player was aiming at.
  static constexpr Millis too_fresh = 400ms;

  Cards picked;
  Cards hinted;
  /// When the server's selection clock runs out.
  std::optional<Moment> deadline;

  void drop_picks() {
    picked.clear();
    deadline.reset();
  }

  /// Lets go of what the server has let go of.
  void follow(const State& before, const State& after, PlayerId me, Moment now);

  [[nodiscard]] bool is_fresh(Card card, Moment now) const {
    return contains(fresh_, card) && now - changed_ < too_fresh;
  }

 private:
  Cards fresh_;
  Moment changed_;
};

}  // namespace tercet::console
