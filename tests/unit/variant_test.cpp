#include <rapidcheck.h>

#include <set>

#include "server/rules/deck.hpp"
#include "server/rules/match.hpp"
#include "tests/rigs/parlour.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

State shown(const Game& game) {
  return {.table = game.table.slots,
          .match_size = game.row().match_size,
          .chain = game.chain,
          .found = game.found};
}

std::set<Cards> sorted(std::vector<Cards> matches) {
  for (Cards& match : matches) std::ranges::sort(match);
  return {matches.begin(), matches.end()};
}

/// Plays a game, with extra cards dealt on a whim too, and checks every table on the way.
void check_game(Variant variant, std::uint64_t seed) {
  Seeded random{seed};
  Game game{.variant = variant, .table = {.deck = shuffled_deck(variant, random)}};
  Cards taken;
  game.open();
  for (int moves = 0; !game.over(); ++moves) {
    RC_ASSERT(moves < 100);
    const std::vector<Cards> matches = game.matches();
    RC_ASSERT(matches.size() == sorted(matches).size());
    RC_ASSERT(!!(sorted(matches) == sorted(claimable(shown(game)))));
    RC_ASSERT(game.table.slots.size() <= 21U);
    if (game.break_dead_chain()) continue;
    if (matches.empty() || (game.table.can_grow() && random.one_in(8))) {
      game.grow();
      continue;
    }
    const Cards match = random.pick(matches);
    for (const Card card : match) {
      if (game.table.holds(card)) taken.push_back(card);
    }
    game.take(match);
    if (variant == Variant::puzzle) continue;
    Cards all = cards_in(game.table.slots);
    RC_ASSERT(all.size() >= game.row().table_size || game.table.deck.empty());
    for (const Cards& place : {game.table.deck, taken}) {
      all.insert(all.end(), place.begin(), place.end());
    }
    std::ranges::sort(all);
    RC_ASSERT(!!(all == whole_deck(variant)));
  }
}

TEST(Variants, EachAgreesWithTheOracleKeepsEveryCardInOnePlaceAndEnds) {
  const rc::detail::TestParams seeded{.seed = 1, .maxSuccess = 30};
  for (std::size_t number = 0; number < variant_rows.size(); ++number) {
    const auto property = [&](std::uint64_t seed) {
      check_game(static_cast<Variant>(number), seed);
    };
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, seeded);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << number << ": " << report.str();
  }
}

TEST(Variants, EachOpensWithItsOwnTableAndDeck) {
  const std::map<std::string, std::array<std::size_t, 3>> openings{
      {"standard", {12, 69, 3}},   {"junior", {9, 18, 3}}, {"ultra", {12, 69, 4}},
      {"chain", {12, 69, 3}},      {"puzzle", {12, 0, 3}}, {"ultra9", {9, 72, 4}},
      {"ultra-chain", {12, 69, 4}}};
  for (const auto& [variant, expected] : openings) {
    Parlour room{"variant=" + variant, {}};
    room.join("Ada");
    room.start();
    EXPECT_EQ((std::array{room.cards_out(), room.state().cards_left, room.state().match_size}),
              expected)
        << variant;
  }
}

TEST(Variants, JuniorHasOnlySolidCards) {
  for (const Card card : whole_deck(Variant::junior)) EXPECT_EQ(card.digits()[3], '0');
}

TEST(Variants, AnUltraIsFourCardsInAnyOrder) {
  Cards cards = cards_of("0001 0002 0010 0020");
  do {
    EXPECT_TRUE(broken_attributes(cards).empty());
  } while (std::ranges::next_permutation(cards).found);
  EXPECT_THAT(broken_attributes(cards_of("0001 0002 0010 1020")), ElementsAre(Attribute::number));
}

TEST(Variants, AChainNeedsExactlyOneCardOfTheSetBefore) {
  Parlour room{"variant=chain"};
  const PlayerId ada = room.join("Ada");
  room.start();
  const Seq seen = room.state().seq;
  room.claim(ada, cards_of("0000 0001 0002"));
  EXPECT_EQ(room.state().chain, cards_of("0000 0001 0002"));
  EXPECT_EQ(room.claim(ada, cards_of("0000 0001 0002")), "too_late");
  EXPECT_EQ(room.claim(ada, cards_of("0010 0011 0012"), seen), "too_late");
  EXPECT_EQ(room.score(ada), 1);
  EXPECT_EQ(room.claim(ada, cards_of("0010 0011 0012")), "chain");
  EXPECT_EQ(room.claim(ada, cards_of("0000 0010 0020")), "ok");
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Variants, AChainWithNoLinkInAFullTableStartsAfresh) {
  Game game{.variant = Variant::chain, .chain = cards_of("0000 0001 0002")};
  for (const Card card : whole_deck(Variant::chain)) {
    if (card[Attribute::number] == 1) game.table.deck.push_back(card);
  }
  game.table.deal_up_to(18);
  EXPECT_FALSE(game.break_dead_chain());
  game.grow();
  EXPECT_TRUE(game.break_dead_chain());
  EXPECT_TRUE(game.has_match());
}

TEST(Variants, APuzzleHasSixSetsEachToBeFoundOnce) {
  Parlour room{"variant=puzzle", {}};
  const PlayerId ada = room.join("Ada");
  room.start();
  const Slots table = room.state().table;
  const Cards first = room.set();
  EXPECT_EQ(claimable(room.state()).size(), 6);
  room.claim(ada, first);
  EXPECT_EQ(room.claim(ada, first), "too_late");
  room.play_on(ada);
  EXPECT_EQ(room.score(ada), 6);
  EXPECT_EQ(room.state().table, table);
}

TEST(Variants, PracticeTablesHoldTheKindAskedFor) {
  Parlour room{"practice=1 more_cards=auto", {}};
  const PlayerId ada = room.join("Ada");
  room.start();
  EXPECT_EQ(room.state().unranked, Unranked::practice);
  for (int table = 0; table < 12; ++table) {
    const auto sets = claimable(room.state());
    const auto rare = std::ranges::find(sets, 1, [](const Cards& set) { return differences(set); });
    ASSERT_NE(rare, sets.end());
    room.claim(ada, *rare);
  }
}

TEST(Variants, ASettingThatDoesNotFitIsRefusedWithTheReason) {
  const auto fault = [](std::string_view text, Cards deck = {}) {
    Settings settings = settings_of(text).applied_to({});
    settings.deck = std::move(deck);
    return misfit(settings).value_or(Refusal{}).message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(fault("variant=junior first_to=10"), HasSubstr("at most 9"));
  EXPECT_THAT(fault("variant=puzzle more_cards=auto"), HasSubstr("more_cards"));
  EXPECT_THAT(fault("variant=ultra practice=2"), HasSubstr("practice"));
  EXPECT_THAT(fault("variant=junior", deck_from("")), HasSubstr("27 solid"));
  EXPECT_THAT(fault("variant=puzzle", deck_from("")), HasSubstr("exactly 6"));
  EXPECT_THAT(fault("", cards_of("0000 0000")), HasSubstr("0000 twice"));
  EXPECT_EQ(fault("first_to=27", deck_from("")), "");
}

}  // namespace
}  // namespace tercet::test
