// The computer player that matches its opponent, and searches as people do (Jacob and Hochstein,
// "Set recognition as a window to perceptual and cognitive processes", 2008).
#pragma once

#include <boost/container/flat_map.hpp>

#include <vector>

#include "server/game/game_data.hpp"

namespace tercet {

/// What is known of someone's play at one variant.
struct Form {
  /// The pace of the rival that would be an even match for them.
  Millis pace = 12s;
  /// How many games that is drawn from.
  int games = 0;
  std::optional<std::int64_t> rating;
};

using Forms = boost::container::flat_map<Variant, Form>;

/// Their form, after one more game.
Form learn(Form form, const Result& result, const Entry& player);

/// Each match is a race of its own, so a table with few and plain ones can keep it stuck. Now and
/// then it goes for a near miss.
Plan plan_as_rival(Millis pace, const std::vector<Cards>& matches, const Slots& table,
                   const VariantRow& variant, Random& random);

}  // namespace tercet
