// Known answers from outside the project, computed with its own code.

#include <cmath>

#include "server/rules/deck.hpp"
#include "server/rules/match.hpp"
#include "server/rules/table.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;

/// Four standard errors of a proportion.
double tolerance(double chance, int samples) {
  return 4 * std::sqrt(chance * (1 - chance) / samples);
}

TEST(Facts, TheDeckHas1080SetsOfFourKinds) {
  std::map<int, int> kinds;
  for (const Cards& set : matches_among(matches::set, whole_deck(Variant::standard))) {
    ++kinds[differences(set)];
  }
  EXPECT_EQ(kinds, (std::map<int, int>{{1, 108}, {2, 324}, {3, 432}, {4, 216}}));
}

TEST(Facts, EveryTripleIsJudgedAsTheRuleIsWorded) {
  for (int a = 0; a < 81; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) {
        const std::array cards{card(a), card(b), card(c)};
        ASSERT_EQ(broken_attributes(matches::set, cards).empty(),
                  is_set(cards[0], cards[1], cards[2]));
      }
    }
  }
}

TEST(Facts, LayoutsWithNoSetAreAsManyAsKnuthCounted) {
  // Any pair of cards maps to any other by a symmetry, so it is enough to count those with one
  // pair.
  std::array<std::int64_t, 6> with_pair{};
  Cards layout{card(0), card(1)};
  const auto extend = [&](const auto& self, int from) -> void {
    for (int index = from; index < 81; ++index) {
      layout.push_back(card(index));
      if (matches_among(matches::set, layout).empty()) {
        ++with_pair.at(layout.size());
        if (layout.size() < 5) self(self, index + 1);
      }
      layout.pop_back();
    }
  };
  extend(extend, 2);
  EXPECT_EQ(with_pair[4] * 3240 / 6, 1'579'500);
  EXPECT_EQ(with_pair[5] * 3240 / 10, 22'441'536);
}

TEST(Facts, FreshTablesHoldSetsAsOftenAsTheyShould) {
  constexpr int samples = 100'000;
  Seeded random;
  double bare_twelves = 0;
  double bare_fifteens = 0;
  double sets = 0;
  for (int i = 0; i < samples; ++i) {
    const Cards deck = shuffled_deck(Variant::standard, random);
    const std::size_t found = matches_among(matches::set, std::span{deck}.first(12)).size();
    sets += static_cast<double>(found);
    bare_twelves += found == 0 ? 1 : 0;
    bare_fifteens +=
        found == 0 && matches_among(matches::set, std::span{deck}.first(15)).empty() ? 1 : 0;
  }
  EXPECT_NEAR(bare_twelves / samples, 0.032302, tolerance(0.032302, samples));
  EXPECT_NEAR(bare_fifteens / samples, 0.00036469, tolerance(0.00036469, samples));
  EXPECT_NEAR(sets / samples, 220.0 / 79, 4 * std::sqrt(220.0 / 79 / samples));
}

TEST(Facts, TwentyCardsCanHoldNoSetButNoMore) {
  const Cards twenty = cards_of(no_set_in_twenty);
  EXPECT_TRUE(matches_among(matches::set, twenty).empty());
  for (const Card card : whole_deck(Variant::standard)) {
    Cards more = twenty;
    more.push_back(card);
    EXPECT_TRUE(contains(twenty, card) || !matches_among(matches::set, more).empty());
  }
}

TEST(Facts, WholeGamesEndAsWarneFound) {
  constexpr int games = 10'000;
  Seeded random;
  double never_grew = 0;
  double cleared = 0;
  for (int i = 0; i < games; ++i) {
    Table game{.deck = shuffled_deck(Variant::standard, random)};
    Events events;
    bool grew = false;
    for (game.open(); !game.over();) {
      const auto matches = game.matches();
      grew = grew || matches.empty();
      matches.empty() ? game.grow(events) : game.take(random.pick(matches), random, events);
    }
    ASSERT_NE(game.card_count(), 3);
    never_grew += grew ? 0 : 1;
    cleared += game.card_count() == 0 ? 1 : 0;
  }
  EXPECT_NEAR(never_grew / games, 0.314, tolerance(0.314, games));
  EXPECT_NEAR(cleared / games, 0.0122, tolerance(0.0122, games));
}

TEST(Facts, TheOtherDecksHaveAsManyMatchesAsArithmeticSays) {
  const std::map<Variant, std::pair<std::size_t, double>> known{
      {Variant::mega, {9801, 560.0 / 241}},
      {Variant::quad, {690'880, 1365.0 / 253}},
      {Variant::quad_junior, {10'416, 330.0 / 61}}};
  for (const auto& [variant, figures] : known) {
    constexpr int samples = 10'000;
    const VariantRow& row = row_of(variant);
    std::size_t in_deck = 0;
    each_match(row.match, whole_deck(variant), [&](auto) { return ++in_deck > 0; });
    EXPECT_EQ(in_deck, figures.first);
    Seeded random;
    std::size_t on_tables = 0;
    for (int i = 0; i < samples; ++i) {
      const Cards deck = shuffled_deck(variant, random);
      on_tables += matches_among(row.match, std::span{deck}.first(row.table.size)).size();
    }
    EXPECT_NEAR(static_cast<double>(on_tables) / samples, figures.second,
                4 * std::sqrt(figures.second / samples));
  }
}

TEST(Facts, SevenDotsAlwaysHoldAMatchAndNoGameLeavesACard) {
  Seeded random;
  for (int i = 0; i < 2000; ++i) {
    Table table{.variant = Variant::dots, .deck = shuffled_deck(Variant::dots, random)};
    Events events;
    for (table.open(); table.card_count() > 0;) {
      ASSERT_TRUE(table.has_match());
      table.take(random.pick(table.matches()), random, events);
    }
    ASSERT_TRUE(table.over());
  }
}

TEST(Facts, AShuffleFavoursNoCardInAnyPlace) {
  constexpr int shuffles = 8100;
  Seeded random;
  std::vector<double> seen(81UL * 81);
  for (int i = 0; i < shuffles; ++i) {
    std::size_t place = 0;
    for (const Card card : shuffled_deck(Variant::standard, random)) {
      ++seen[static_cast<std::size_t>(
                 std::ranges::lower_bound(whole_deck(Variant::standard), card) -
                 whole_deck(Variant::standard).begin()) *
                 81 +
             place++];
    }
  }
  double chi_squared = 0;
  for (const double count : seen) chi_squared += (count - 100) * (count - 100) / 100;
  EXPECT_NEAR(chi_squared, 81 * 80, 4 * std::sqrt(2 * 81 * 80));
}

}  // namespace
}  // namespace tercet::test
