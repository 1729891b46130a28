#include "server/rules/game.hpp"

#include "server/rules/match.hpp"

namespace tercet {
namespace {

std::size_t shared(std::span<const Card> a, std::span<const Card> b) {
  return static_cast<std::size_t>(
      std::ranges::count_if(a, [&](Card card) { return contains(b, card); }));
}

/// Swaps one of the cards just dealt for one in the deck, if the table needs that to hold this
/// kind.
void plant(Table& table, const Cards& dealt, int kind) {
  const auto holds_kind = [&] {
    return std::ranges::any_of(matches_among(cards_in(table.slots), 3),
                               [&](const Cards& set) { return differences(set) == kind; });
  };
  if (holds_kind()) return;
  for (auto& slot : table.slots) {
    if (!slot || !contains(dealt, *slot)) continue;
    for (Card& candidate : table.deck) {
      std::swap(*slot, candidate);
      if (holds_kind()) return;
      std::swap(*slot, candidate);
    }
  }
}

}  // namespace

bool Game::offers(std::span<const Card> cards) const {
  return std::ranges::all_of(cards, [&](Card card) { return offers(card); });
}

Verdict Game::judge(std::span<const Card> cards) const {
  const std::size_t links = shared(cards, chain);
  const bool is_found =
      std::ranges::any_of(found, [&](const Cards& match) { return same_cards(match, cards); });
  // Too many links means that a rival's match has just carried these cards off the table.
  if (!offers(cards) || links > row().from_chain || is_found) return Verdict::gone;
  if (!chain.empty() && links < row().from_chain) return Verdict::off_chain;
  return broken_attributes(cards).empty() ? Verdict::match : Verdict::no_match;
}

std::vector<Cards> Game::matches() const {
  Cards pool = cards_in(table.slots);
  pool.insert(pool.begin(), chain.begin(), chain.end());
  std::vector<Cards> all = matches_among(pool, row().match_size);
  if (chain.empty() && found.empty()) return all;
  std::erase_if(all, [&](const Cards& match) { return judge(match) != Verdict::match; });
  return all;
}

void Game::open() {
  refill();
  if (row().to_find > 0) table.deck.clear();
}

void Game::take(const Cards& match) {
  if (row().to_find > 0) {
    found.push_back(match);
    return;
  }
  if (row().from_chain > 0) chain = match;
  table.remove(match, row().table_size);
  refill();
}

Cards Game::grow() { return table.deal_up_to(table.card_count() + Table::rows); }

bool Game::break_dead_chain() {
  if (table.deck.empty() || table.can_grow() || has_match()) return false;
  chain.clear();
  return true;
}

void Game::refill() {
  const Cards dealt = table.deal_up_to(row().table_size);
  if (practice > 0) plant(table, dealt, practice);
}

}  // namespace tercet
