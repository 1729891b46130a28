#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

TEST(Table, AGameOpensWithTwelveCardsInDealingOrder) {
  RoomRig room;
  room.join("Ada");
  room.start();
  const Cards deck = deck_from("");
  EXPECT_EQ(room.state().table, Slots(deck.begin(), deck.begin() + 12));
  EXPECT_EQ(room.state().cards_left, 69);
  EXPECT_TRUE(room.state().settings.deck.empty());
}

TEST(Table, ASetIsReplacedLowestSlotFirstAndNothingElseMoves) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  room.start();
  Slots expected = room.state().table;
  expected[0] = card(12);
  expected[4] = card(13);
  expected[8] = card(14);
  EXPECT_EQ(room.claim(ada, {card(8), card(0), card(4)}), "ok");
  EXPECT_EQ(room.state().table, expected);
}

TEST(Table, FromFifteenTheLastColumnFillsTheGapsInOrder) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  room.start();
  room.ask(ada, NoSet{});
  ASSERT_EQ(room.cards_out(), 15);
  EXPECT_EQ(room.claim(ada, {card(0), card(4), card(8)}), "ok");
  EXPECT_EQ(cards_in(room.state().table),
            cards_of("0110 0001 0002 0010 0111 0012 0020 0021 0112 0100 0101 0102"));
  EXPECT_EQ(room.state().cards_left, 66);
}

TEST(Table, ASetThatIsPartlyInTheLastColumnMovesOnlyWhatIsLeftOfIt) {
  Table table{.deck = deck_from("")};
  Seeded random;
  Events events;
  table.open();
  table.grow(events);
  table.take({card(1), card(7), card(13)}, random, events);
  EXPECT_EQ(table.slots.size(), 12);
  EXPECT_EQ(table.slots[1], card(12));
  EXPECT_EQ(table.slots[7], card(14));
}

TEST(Table, WithTheDeckEmptySlotsStayBlankAndTheLastSetEndsTheGame) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  room.start();
  while (room.state().cards_left > 0) room.play_on(ada, 0ms, 1);
  room.play_on(ada, 0ms, 1);
  EXPECT_EQ(room.state().table.size(), 12);
  EXPECT_EQ(room.cards_out(), 9);
  room.play_on(ada);
  EXPECT_EQ(room.state().phase, Phase::over);
  EXPECT_EQ(room.state().events.front().kind, EventKind::set_taken);
  EXPECT_EQ(room.state().events.back().kind, EventKind::game_over);
  EXPECT_THAT(room.state().winners, ElementsAre(ada));
}

TEST(Table, ALastDealOfTwelveWithNoSetEndsTheGame) {
  int seen = 0;
  RoomRig room{"more_cards=auto", {}};
  const PlayerId ada = room.join("Ada");
  for (int game = 0; game < 300 && seen == 0; ++game) {
    room.start();
    room.play_on(ada);
    ASSERT_EQ(room.state().phase, Phase::over);
    ASSERT_TRUE(claimable(room.state()).empty());
    seen += room.cards_out() == 12 ? 1 : 0;
  }
  EXPECT_EQ(seen, 1);
}

TEST(Table, TiesAreShared) {
  RoomRig room{"time_limit_ms=5000"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bo = room.join("Bo");
  room.join("Cy");
  room.start();
  room.play_on(ada, 0ms, 1);
  room.play_on(bo, 0ms, 1);
  room.wait(4999ms);
  EXPECT_EQ(room.state().phase, Phase::playing);
  room.wait(1ms);
  EXPECT_THAT(room.state().winners, ElementsAre(ada, bo));
}

TEST(Table, TheFirstToTheTargetWinsWhateverTheScores) {
  RoomRig room{"first_to=2"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bo = room.join("Bo");
  room.start();
  room.play_on(bo, 0ms, 1);
  for (int i = 0; i < 3; ++i) room.claim(ada, room.non_set());
  room.play_on(ada);
  EXPECT_EQ(room.score(ada), -1);
  EXPECT_THAT(room.state().winners, ElementsAre(ada));
  EXPECT_EQ(room.records.at(0).players.at(0).place, 1);
}

}  // namespace
}  // namespace tercet::test
