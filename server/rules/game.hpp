#pragma once

#include <span>
#include <vector>

#include "common/settings.hpp"
#include "server/rules/table.hpp"
#include "server/rules/variant.hpp"

namespace tercet {

enum class Verdict {
  match,
  /// One of the cards is not to be had, or this match has been found already.
  gone,
  no_match,
  /// The cards take too few of the chain.
  off_chain,
};

/// The cards of one game, and what its variant lets be done with them. It knows no players.
struct Game {
  Variant variant = Variant::standard;
  /// If not 0, refills are chosen so that the table holds a set of this kind.
  int practice = 0;
  Table table;
  /// The match before, in a variant that builds on it.
  Cards chain;
  /// The matches so far, in a variant whose cards stay.
  std::vector<Cards> found;

  [[nodiscard]] const VariantRow& row() const { return row_of(variant); }

  /// Whether a claim could name this card.
  [[nodiscard]] bool offers(Card card) const { return table.holds(card) || contains(chain, card); }
  [[nodiscard]] bool offers(std::span<const Card> cards) const;

  /// `cards` are as many as a match has, all different.
  [[nodiscard]] Verdict judge(std::span<const Card> cards) const;
  /// All that could be claimed now.
  [[nodiscard]] std::vector<Cards> matches() const;
  [[nodiscard]] bool has_match() const { return !matches().empty(); }
  [[nodiscard]] bool over() const { return table.deck.empty() && !has_match(); }

  /// Deals the first table.
  void open();
  /// Takes a match, and refills the table.
  void take(const Cards& match);
  /// Deals three more cards, and returns them.
  Cards grow();
  /// A full table always holds a match, but perhaps none on the chain. Then the chain is dropped,
  /// so that the game can go on. Tells whether it was.
  bool break_dead_chain();

 private:
  void refill();
};

}  // namespace tercet
