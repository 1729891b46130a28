#include "server/game/result.hpp"

#include <tuple>

namespace tercet {
namespace {

bool has_left(const Participant& each) {
  return each.forfeited || (!each.present && !each.wronged);
}

}  // namespace

bool is_ahead(const Participant& a, const Participant& b, int first_to) {
  const auto merit = [&](const Participant& each) {
    return std::tuple{!each.forfeited, !has_left(each), first_to > 0 && each.sets >= first_to,
                      each.score};
  };
  return merit(a) > merit(b);
}

std::vector<Entry> place(std::span<const Participant> participants, int first_to) {
  std::vector<Entry> entries;
  for (const Participant& each : participants) {
    const auto ahead = std::ranges::count_if(
        participants, [&](const Participant& rival) { return is_ahead(rival, each, first_to); });
    entries.push_back(
        {static_cast<const Contender&>(each), static_cast<int>(ahead) + 1, has_left(each)});
  }
  return entries;
}

}  // namespace tercet
