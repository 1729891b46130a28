#include "server/game/arbiter.hpp"

namespace tercet {
namespace {

/// After this long it was not a race.
constexpr Millis close_race = 2s;

bool overtakes(const Bid& later, const Bid& earlier) {
  return later.credit - earlier.credit > RoundTrip::tolerance && later.made() < earlier.made();
}

}  // namespace

void Arbiter::hold(Bid bid) {
  auto place = held_.end();
  while (place != held_.begin() && overtakes(bid, *std::prev(place))) --place;
  held_.insert(place, std::move(bid));
}

Time Arbiter::next_release(const std::vector<Participant>& players, Millis cap) const {
  const Bid& leader = held_.front();
  Millis slowest{0};
  for (const Participant& rival : players) {
    if (rival.id == leader.from.player || !rival.connected || rival.marks.sitting_out) {
      continue;
    }
    slowest = std::max(slowest, std::min(rival.trip.reach(), cap));
  }
  return slowest - leader.credit > RoundTrip::tolerance ? leader.made() + slowest : leader.arrived;
}

Bid Arbiter::release() {
  Bid leader = std::move(held_.front());
  held_.erase(held_.begin());
  return leader;
}

bool Arbiter::holds_bid_of(PlayerId player) const {
  return std::ranges::any_of(held_, [&](const Bid& bid) { return bid.from.player == player; });
}

void Arbiter::silence(PlayerId player) {
  for (Bid& bid : held_) {
    if (bid.from.player == player) bid.from.silent = true;
  }
}

void Arbiter::remember(Bid winner) {
  std::erase_if(recent_winners_,
                [&](const Bid& old) { return winner.made() - old.made() > close_race; });
  recent_winners_.insert(recent_winners_.begin(), std::move(winner));
}

std::optional<Margin> Arbiter::margin(const Bid& loser) const {
  for (const Bid& winner : recent_winners_) {
    const bool rivals =
        loser.cards.empty() ? winner.cards.empty() : overlap(winner.cards, loser.cards);
    const Millis by = loser.made() - winner.made();
    if (!rivals || by > close_race || winner.from.player == loser.from.player) continue;
    return Margin{winner.from.player, std::max(by, 1ms)};
  }
  return std::nullopt;
}

}  // namespace tercet
