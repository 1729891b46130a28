#include "server/room/seating.hpp"

#include <cmath>
#include <utility>

namespace tercet {
namespace {

using Group = std::vector<const Member*>;

/// How many tables up or down someone may be moved to meet new people.
constexpr std::size_t furthest_move = 6;
constexpr int most_passes = 4;

/// How often `player` has sat with the others of this group, were they in this chair.
std::size_t repeats(const Member& player, const Group& group, std::size_t chair) {
  std::size_t count = 0;
  for (std::size_t other = 0; other < group.size(); ++other) {
    if (other == chair) continue;
    const auto [from, to] =
        std::equal_range(player.company.begin(), player.company.end(), group[other]->id);
    count += static_cast<std::size_t>(to - from);
  }
  return count;
}

/// Swaps one player with the nearest whose move leaves less repeated company in all.
bool improve(std::vector<Group>& groups, std::size_t table, std::size_t chair) {
  Group& home = groups[table];
  const std::size_t now = repeats(*home[chair], home, chair);
  for (std::size_t step = 2; now > 0 && step < 2 * furthest_move + 2; ++step) {
    const std::size_t index = step % 2 == 0 ? table + step / 2 : table - step / 2;
    if (index >= groups.size()) continue;
    Group& away = groups[index];
    for (std::size_t nearest = 0; nearest < away.size(); ++nearest) {
      const std::size_t other = index > table ? nearest : away.size() - 1 - nearest;
      if (repeats(*home[chair], away, other) + repeats(*away[other], home, chair) <
          now + repeats(*away[other], away, other)) {
        std::swap(home[chair], away[other]);
        return true;
      }
    }
  }
  return false;
}

void avoid_repeats(std::vector<Group>& groups) {
  bool improved = true;
  for (int pass = 0; pass < most_passes && std::exchange(improved, false); ++pass) {
    for (std::size_t table = 0; table < groups.size(); ++table) {
      for (std::size_t chair = groups[table].size(); chair-- > 0;)
        improved = improve(groups, table, chair) || improved;
    }
  }
}

std::size_t tables_for(std::size_t players, const GameSettings& settings) {
  if (settings.seating != Seating::groups) return settings.seating == Seating::apart ? players : 1;
  const auto size = static_cast<std::size_t>(settings.group_size);
  return std::max<std::size_t>(std::min((players + size - 1) / size, players / 2), 1);
}

}  // namespace

std::pair<std::int64_t, int> merit_of(const Tally& standing) {
  // Rounded, so that thirds which add up to the same are the same.
  return {std::llround(standing.points * 1e6), standing.score};
}

Tables seat(std::vector<const Member*> players, const GameSettings& settings) {
  constexpr std::int64_t newcomers_rating = 1000;
  if (players.empty()) return {};
  if (settings.seating == Seating::groups) {
    std::ranges::stable_sort(players, std::greater{}, [&](const Member* player) {
      return std::pair{merit_of(player->standing),
                       player->form_at(settings.variant).rating.value_or(newcomers_rating)};
    });
  }
  std::vector<Group> groups(tables_for(players.size(), settings));
  for (std::size_t rank = 0; rank < players.size(); ++rank) {
    groups[rank * groups.size() / players.size()].push_back(players[rank]);
  }
  if (settings.seating == Seating::groups) avoid_repeats(groups);

  Tables tables;
  for (const Group& group : groups) {
    std::ranges::transform(group, std::back_inserter(tables.emplace_back()), &Member::id);
  }
  return tables;
}

}  // namespace tercet
