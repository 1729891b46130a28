#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;

struct Solo : RoomRig {
  explicit Solo(const std::string& level = "beginner", std::string_view first_cards = "")
      : RoomRig("rules=settle level=" + level, deck_from(first_cards)) {
    start();
  }
  PlayerId ada = join("Ada");
};

TEST(Settle, ASetScoresFifteenAndMistakesCostFive) {
  Solo room;
  room.claim(room.ada, room.set());
  EXPECT_EQ(room.score(room.ada), 15);
  EXPECT_EQ(room.claim(room.ada, room.non_set()), "not_a_set");
  EXPECT_EQ(room.score(room.ada), 10);
  EXPECT_EQ(room.ask(room.ada, NoSet{}), "set_exists");
  EXPECT_EQ(room.score(room.ada), 5);
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Settle, ARightNoSetDealsAtOnceUpToTwentyOneAndScoresNothing) {
  Solo room{"beginner", no_set_in_twenty};
  room.join("Bo");
  for (const std::size_t cards : {15, 18, 21}) {
    EXPECT_EQ(room.ask(room.ada, NoSet{}), "ok");
    EXPECT_EQ(room.cards_out(), cards);
  }
  EXPECT_EQ(room.score(room.ada), 0);
  EXPECT_EQ(room.ask(room.ada, NoSet{}), "set_exists");
}

TEST(Settle, TheSelectionClockRunsTwoSecondsFromTheFirstCard) {
  Solo room;
  room.ask(room.ada, Select{cards_of("0000")});
  room.wait(1500ms);
  room.ask(room.ada, Select{cards_of("0000 0001")});
  EXPECT_EQ(room.last_reply().selection, 500ms);
  room.wait(499ms);
  EXPECT_EQ(room.score(room.ada), 0);
  room.wait(1ms);
  EXPECT_EQ(room.score(room.ada), -5);
}

TEST(Settle, AClaimInTimeStopsTheClock) {
  Solo room;
  room.ask(room.ada, Select{cards_of("0000")});
  room.wait(1999ms);
  EXPECT_EQ(room.claim(room.ada, cards_of("0002 0001 0000")), "ok");
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), 15);
}

TEST(Settle, RunningOutCostsFiveOnceAndWhatWasOnItsWayIsTooLate) {
  Solo room;
  const Seq seen = room.state().seq;
  room.ask(room.ada, Select{cards_of("0000")}, seen);
  room.wait(2s);
  EXPECT_EQ(room.ask(room.ada, Select{cards_of("0000 0001")}, seen), "too_late");
  EXPECT_EQ(room.claim(room.ada, room.set(), seen), "too_late");
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), -5);
  EXPECT_EQ(room.claim(room.ada, room.set(), room.state().seq), "ok");
}

TEST(Settle, CardsCannotBeUnpickedByAnyTrick) {
  Solo room;
  room.ask(room.ada, Select{cards_of("0000")});
  EXPECT_EQ(room.ask(room.ada, Select{}), "cannot_unpick");
  EXPECT_EQ(room.claim(room.ada, cards_of("0010 0011 0012")), "cannot_unpick");
  EXPECT_EQ(room.claim(room.ada, cards_of("0000 1111 2222")), "too_late");
  room.wait(2s);
  EXPECT_EQ(room.score(room.ada), -5);
}

TEST(Settle, ARivalTakingASelectedCardDropsTheSelectionForFree) {
  Solo room;
  const PlayerId bo = room.join("Bo");
  room.ask(room.ada, Select{cards_of("0000 0010")});
  room.claim(bo, cards_of("0000 0001 0002"));
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Settle, ARivalTakingTheThirdCardEndsTheSelectionForFree) {
  Solo room;
  const PlayerId bo = room.join("Bo");
  room.ask(room.ada, Select{cards_of("0010 0020")});
  room.claim(bo, cards_of("0000 0001 0002"));
  EXPECT_EQ(room.claim(room.ada, cards_of("0010 0020 0000")), "too_late");
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Settle, FinishingASelectionOnCardsThatAreUsedUpCostsNothing) {
  for (const std::string variant : {"puzzle", "chain"}) {
    RoomRig room{"rules=settle variant=" + variant, {}};
    const PlayerId ada = room.join("Ada");
    room.start();
    const Cards set = room.set();
    room.claim(ada, set);
    room.ask(ada, Select{{set[0]}});
    EXPECT_EQ(room.claim(ada, set), "too_late");
    room.wait(5s);
    EXPECT_EQ(room.score(ada), 15) << variant;
  }
}

TEST(Settle, APauseDropsASelectionForFree) {
  Solo room;
  room.ask(room.ada, Select{cards_of("0000")});
  room.ask(room.ada, Pause{});
  room.ask(room.ada, Resume{});
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Settle, ASelectionGoesWithItsSocketForFree) {
  for (const bool dropped : {true, false}) {
    Solo room;
    room.join("Bo");
    room.ask(room.ada, Select{cards_of("0000")});
    if (dropped) room.drop(room.ada);
    room.join("Ada");
    room.wait(5s);
    EXPECT_EQ(room.score(room.ada), 0);
  }
}

TEST(Settle, AnUnrelatedSetLeavesASelectionRunning) {
  Solo room;
  const PlayerId bo = room.join("Bo");
  room.ask(room.ada, Select{cards_of("0010 0011")});
  room.claim(bo, cards_of("0000 0001 0002"));
  room.wait(2s);
  EXPECT_EQ(room.score(room.ada), -5);
}

TEST(Settle, AShuffleStartsASelectionsClockAgain) {
  RoomRig room{"rules=settle variant=shuffle"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bo = room.join("Bo");
  room.start();
  room.ask(ada, Select{cards_of("0010")});
  room.wait(1900ms);
  room.claim(bo, cards_of("0000 0001 0002"));
  room.wait(1999ms);
  EXPECT_EQ(room.score(ada), 0);
  room.wait(1ms);
  EXPECT_EQ(room.score(ada), -5);
}

TEST(Settle, EveryLevelTakesThreePointsOnItsOwnPeriod) {
  const std::map<std::string, int> periods{
      {"beginner", 20000}, {"1", 10000}, {"2", 9444}, {"3", 8889}, {"4", 8333}, {"5", 7778},
      {"6", 7222},         {"7", 6667},  {"8", 6111}, {"9", 5556}, {"10", 5000}};
  for (const auto& [level, period] : periods) {
    Solo room{level};
    room.wait(Millis{period - 1});
    room.claim(room.ada, room.set());
    EXPECT_EQ(room.score(room.ada), 15) << level;
    room.wait(1ms);
    EXPECT_EQ(room.score(room.ada), 12) << level;
    room.wait(Millis{period * 5});
    EXPECT_EQ(room.score(room.ada), -3) << level;
  }
}

TEST(Settle, OnlyALonePlayerLosesPointsAndTheTicksCountFromTheStart) {
  Solo room{"1"};
  room.join("Eve", true);
  const PlayerId bo = room.join("Bo");
  room.drop(bo);
  room.wait(25s);
  EXPECT_EQ(room.score(room.ada), 0);
  room.ask(room.ada, Remove{bo});
  EXPECT_EQ(room.state().clocks.deduction, 5s);
  room.wait(5s);
  EXPECT_EQ(room.score(room.ada), -3);
  room.add_bot(Level::beginner);
  room.wait(25s);
  EXPECT_EQ(room.score(room.ada), -3);
}

TEST(Settle, TheTutorialHasNoClocksAndAFreeWholeHint) {
  Solo room{"tutorial", no_set_in_twenty};
  room.ask(room.ada, Select{cards_of("0001")});
  room.wait(1h);
  for (const std::size_t cards : {15, 18, 21}) {
    room.ask(room.ada, Hint{});
    EXPECT_EQ(room.cards_out(), cards);
  }
  room.ask(room.ada, Hint{});
  EXPECT_TRUE(is_claimable(room.state(), room.last_reply().cards.value_or(Cards{})));
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Settle, OtherLevelsHaveNoHints) {
  Solo room{"3"};
  EXPECT_EQ(room.ask(room.ada, Hint{}), "no_hints");
}

}  // namespace
}  // namespace tercet::test
