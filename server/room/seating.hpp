// Who sits with whom.
#pragma once

#include <vector>

#include "server/room/member.hpp"

namespace tercet {

using Tables = std::vector<std::vector<PlayerId>>;

/// Seats players, who are given longest-seated first. Groups put like with like: by the standings,
/// then by rating, and away from earlier company where a swap between nearby tables can do that.
Tables seat(std::vector<const Member*> players, const GameSettings& settings);

/// Greater is better: points, and then the total score.
std::pair<std::int64_t, int> merit_of(const Tally& standing);

}  // namespace tercet
