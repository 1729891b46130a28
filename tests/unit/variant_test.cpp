#include <rapidcheck.h>

#include <set>

#include "server/rules/deck.hpp"
#include "server/rules/match.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

State shown(const Table& table) {
  State state{.table = table.slots,
              .match_size = table.row().match.most,
              .least_match_size = table.row().match.least,
              .chain = table.chain,
              .found = table.found};
  state.settings.variant = table.variant;
  return state;
}

std::set<Cards> sorted(std::vector<Cards> matches) {
  for (Cards& match : matches) std::ranges::sort(match);
  return {matches.begin(), matches.end()};
}

/// Plays a game, with extra cards dealt on a choice too, and checks every table on the way.
void check_game(Variant variant, std::uint64_t seed) {
  Seeded random{seed};
  Table table{.variant = variant, .deck = shuffled_deck(variant, random)};
  Cards gone;
  Events events;
  table.open();
  for (int moves = 0; !table.over(); ++moves) {
    RC_ASSERT(moves < 300);
    const std::vector<Cards> matches = table.matches(100'000);
    RC_ASSERT(matches.size() == sorted(matches).size());
    RC_ASSERT(!!(sorted(matches) == sorted(claimable(shown(table), 100'000))));
    RC_ASSERT(table.slots.size() <= 21U);
    const bool on_a_whim = table.can_grow() && table.card_count() < 13 && random.one_in(8);
    matches.empty() || on_a_whim ? table.grow(events)
                                 : table.take(random.pick(matches), random, events);
    table.unstick(events);
    if (table.row().cards_stay()) continue;
    RC_ASSERT(table.card_count() >= table.row().table.size || table.deck.empty());
    Cards in_play = cards_in(table.slots);
    in_play.insert(in_play.end(), table.deck.begin(), table.deck.end());
    RC_ASSERT(std::set<Card>(in_play.begin(), in_play.end()).size() == in_play.size());
    RC_ASSERT(!overlap(in_play, gone));
    gone = whole_deck(variant);
    std::erase_if(gone, [&](Card each) { return contains(in_play, each); });
  }
}

TEST(Variants, EachAgreesWithTheOracleKeepsEveryCardInOnePlaceAndEnds) {
  const rc::detail::TestParams seeded{.seed = 1, .maxSuccess = 5};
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
      {"standard", {12, 69, 3}},    {"junior", {9, 18, 3}},       {"ultra", {12, 69, 4}},
      {"chain", {12, 69, 3}},       {"puzzle", {12, 0, 3}},       {"ultra9", {9, 72, 4}},
      {"ultra-chain", {12, 69, 4}}, {"mega", {16, 227, 3}},       {"ghost", {10, 71, 6}},
      {"quad", {15, 241, 4}},       {"quad-junior", {11, 53, 4}}, {"quad-chain", {11, 53, 4}},
      {"hunt", {12, 69, 3}},        {"ultra-hunt", {9, 72, 4}},   {"quad-hunt", {11, 53, 4}},
      {"shuffle", {12, 69, 3}},     {"dots", {7, 56, 7}}};
  for (const auto& [variant, expected] : openings) {
    RoomRig room{"variant=" + variant, {}};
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
    EXPECT_TRUE(broken_attributes(matches::ultra, cards).empty());
  } while (std::ranges::next_permutation(cards).found);
  EXPECT_THAT(broken_attributes(matches::ultra, cards_of("0001 0002 0010 1020")),
              ElementsAre(Attribute::number));
}

TEST(Variants, AChainNeedsExactlyOneCardOfTheSetBefore) {
  RoomRig room{"variant=chain"};
  const PlayerId ada = room.join("Ada");
  room.start();
  const Seq seen = room.state().seq;
  room.claim(ada, cards_of("0000 0001 0002"));
  EXPECT_EQ(room.state().chain, cards_of("0000 0001 0002"));
  EXPECT_EQ(room.claim(ada, cards_of("0000 0001 0002")), "too_late");
  EXPECT_EQ(room.claim(ada, cards_of("0010 0011 0012"), seen), "too_late");
  EXPECT_EQ(room.claim(room.join("Bo"), cards_of("0000 0001 0010"), room.state().seq), "too_late");
  EXPECT_EQ(room.last_refusal().reason, "too_many_links") << "and nobody was quicker";
  EXPECT_EQ(room.score(ada), 1);
  EXPECT_EQ(room.claim(ada, cards_of("0010 0011 0012")), "chain");
  EXPECT_EQ(room.claim(ada, cards_of("0000 0010 0020")), "ok");
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Variants, AChainWithNoLinkInAFullTableStartsAfresh) {
  Table table{.variant = Variant::chain, .chain = cards_of("0000 0001 0002")};
  for (const Card each : whole_deck(Variant::chain)) {
    if (each[Attribute::number] == 1) table.deck.push_back(each);
  }
  Events events;
  for (table.open(); table.can_grow(); table.unstick(events)) {
    EXPECT_FALSE(table.chain.empty());
    table.grow(events);
  }
  EXPECT_EQ(events.back().kind, EventKind::chain_broken);
  EXPECT_TRUE(table.has_match());
}

TEST(Variants, MoreCardsFillColumnsAndAFullTableWithNoMatchLosesItsLast) {
  // Digits of 0 and 1 alone make no set.
  Table table{.variant = Variant::mega, .deck = whole_deck(Variant::mega)};
  std::stable_partition(table.deck.begin(), table.deck.end(),
                        [](Card each) { return each.digits().find('2') == std::string::npos; });
  Events events;
  table.open();
  EXPECT_EQ(table.slots.size(), 16);
  table.grow(events);
  EXPECT_EQ(table.card_count(), 18);
  const Slots kept = table.slots;
  table.grow(events);
  table.unstick(events);
  EXPECT_EQ(std::ranges::count(events, EventKind::cards_discarded, &Event::kind), 4);
  EXPECT_EQ(Slots(table.slots.begin(), table.slots.begin() + 18), kept);
  EXPECT_EQ(table.card_count(), 21);
  EXPECT_TRUE(table.has_match());
}

TEST(Variants, AHuntKeepsItsTableUntilAllAreFoundAndPassesOverABareOne) {
  RoomRig room{"variant=hunt", deck_from(no_set_in_twenty)};
  const PlayerId ada = room.join("Ada");
  room.start();
  EXPECT_EQ(room.state().cards_left, 81 - 24);
  const Slots table = room.state().table;
  for (std::size_t left = claimable(room.state()).size(); left > 0; --left) {
    EXPECT_EQ(room.state().matches_left, left);
    EXPECT_EQ(room.state().table, table);
    room.claim(ada, room.set());
  }
  EXPECT_FALSE(overlap(cards_in(room.state().table), cards_in(table)));
  EXPECT_THAT(room.state().found, testing::Optional(testing::IsEmpty()));
  room.play_on(ada, 0ms, 1000);
  EXPECT_EQ(room.state().phase, Phase::over);
}

TEST(Variants, ShuffleMovesTheCardsThatAreLeft) {
  RoomRig room{"variant=shuffle"};
  const PlayerId ada = room.join("Ada");
  room.start();
  room.claim(ada, cards_of("0000 0001 0002"));
  const Cards deck = deck_from("");
  EXPECT_TRUE(same_cards(cards_in(room.state().table), std::span{deck}.subspan(3, 12)));
  EXPECT_FALSE(std::equal(deck.begin() + 3, deck.begin() + 12, room.state().table.begin() + 3));
}

TEST(Variants, AWrongClaimIsExplainedInItsOwnTerms) {
  RoomRig room{"variant=dots", whole_deck(Variant::dots)};
  const PlayerId ada = room.join("Ada");
  room.start();
  EXPECT_EQ(room.claim(ada, cards_of("000001 000010 000100 000011")), "not_a_set");
  EXPECT_EQ(room.last_refusal().message, "Not a match: there is an odd number of green dots.");
  EXPECT_EQ(room.claim(ada, cards_of("000001 000010")), "bad_message");
  EXPECT_EQ(room.claim(ada, cards_of("0000 0001 0002")), "bad_message");
  EXPECT_EQ(room.claim(ada, cards_of("000001 000010 000100 000111")), "ok");
}

TEST(Variants, SettleGivesASecondForEachCardButTheFirstInTheLaterVariants) {
  const std::map<std::string, Millis> times{{"ultra", 2s}, {"mega", 2s},  {"ultra-hunt", 3s},
                                            {"quad", 3s},  {"ghost", 5s}, {"dots", 6s}};
  for (const auto& [variant, time] : times) {
    RoomRig room{"rules=settle variant=" + variant, {}};
    room.join("Ada");
    EXPECT_EQ(room.state().rulebook.selection, time) << variant;
  }
}

TEST(Variants, AClientIsNeverSentCardsThatItCannotRead) {
  RoomRig room{"", {}};
  const PlayerId ada = room.join("Ada");
  const Entrant plain_cards_only{.name = "Old", .variants = 1};
  const PlayerId old = room.admit(plain_cards_only).value();
  EXPECT_EQ(room.configure(ada, "variant=quad"), "upgrade");
  room.drop(old);
  EXPECT_EQ(room.configure(ada, "variant=quad"), "ok");
  room.start();
  room.play_on(ada);
  room.configure(ada, "variant=standard");
  EXPECT_EQ(room.admit(plain_cards_only).error().reason, "upgrade") << "its table is still on show";
  room.start();
  EXPECT_TRUE(room.admit(plain_cards_only));
}

TEST(Variants, APuzzleHasSixSetsEachToBeFoundOnce) {
  RoomRig room{"variant=puzzle", {}};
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
  RoomRig room{"practice=1 more_cards=auto", {}};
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
    const auto fit = validate(settings);
    return fit ? "" : fit.error().message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(fault("variant=junior first_to=10"), HasSubstr("at most 9"));
  EXPECT_THAT(fault("variant=puzzle more_cards=auto"), HasSubstr("more_cards"));
  EXPECT_THAT(fault("variant=quad-hunt more_cards=auto"), HasSubstr("more_cards"));
  EXPECT_THAT(fault("variant=ultra practice=2"), HasSubstr("practice"));
  EXPECT_THAT(fault("variant=junior", deck_from("")), HasSubstr("27 solid"));
  EXPECT_THAT(fault("variant=puzzle", deck_from("")), HasSubstr("exactly 6"));
  EXPECT_THAT(fault("", cards_of("0000 0000")), HasSubstr("0000 twice"));
  EXPECT_EQ(fault("first_to=27", deck_from("")), "");
}

TEST(Decks, ARestartKeepsTheirOrderEvenOncePracticeHasSwappedCards) {
  for (const char* settings : {"more_cards=auto", "more_cards=auto practice=1"}) {
    RoomRig room{settings, {}};
    const PlayerId ada = room.join("Ada");
    room.start();
    room.play_on(ada, 0ms, 8);
    const auto deck = [&] { return room.room().tables().first().data().progress.table.deck; };
    const Cards before = deck();
    room.restart(1s);
    EXPECT_EQ(deck(), before) << settings;
  }
}

}  // namespace
}  // namespace tercet::test
