#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

struct Pair : RoomRig {
  explicit Pair(std::string_view settings = "", std::string_view first_cards = "")
      : RoomRig(settings, deck_from(first_cards)) {
    start();
  }
  PlayerId ada = join("Ada");
  PlayerId bo = join("Bo");
};

TEST(Classic, ASetScoresOneAndAWrongClaimCostsOne) {
  Pair room;
  EXPECT_EQ(room.claim(room.ada, room.set()), "ok");
  EXPECT_EQ(room.score(room.ada), 1);
  const Slots table = room.state().table;
  EXPECT_EQ(room.claim(room.bo, room.non_set()), "not_a_set");
  EXPECT_EQ(room.score(room.bo), -1);
  EXPECT_EQ(room.state().table, table);
}

TEST(Classic, AWrongClaimNamesTheAttributesThatBrokeIt) {
  Pair room{"penalty=none"};
  EXPECT_EQ(room.claim(room.ada, cards_of("0000 0001 0010")), "not_a_set");
  EXPECT_THAT(room.last_refusal().broken, ElementsAre(Attribute::shape, Attribute::shading));
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Classic, AClaimOfTheWrongSizeIsABadMessageAndFree) {
  Pair room;
  EXPECT_EQ(room.claim(room.ada, cards_of("0000 0001")), "bad_message");
  EXPECT_EQ(room.claim(room.ada, cards_of("0000 0001 0002 0010")), "bad_message");
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Classic, SittingOutLastsUntilTheTableChanges) {
  Pair room{"penalty=sit_out"};
  room.claim(room.ada, room.non_set());
  EXPECT_EQ(room.claim(room.ada, room.set()), "sitting_out");
  EXPECT_EQ(room.score(room.ada), 0);
  room.claim(room.bo, room.set());
  EXPECT_EQ(room.claim(room.ada, room.set()), "ok");
}

TEST(Classic, AllComeBackWhenNobodyConnectedIsLeftToClaim) {
  Pair room{"penalty=sit_out"};
  room.claim(room.ada, room.non_set());
  room.claim(room.bo, room.non_set());
  EXPECT_FALSE(room.player(room.ada).sitting_out);
  room.claim(room.ada, room.non_set());
  EXPECT_TRUE(room.player(room.ada).sitting_out);
  room.drop(room.bo);
  EXPECT_FALSE(room.player(room.ada).sitting_out);
}

TEST(Classic, MoreCardsComeWhenEveryHumanHasVotedEvenMistakenly) {
  Pair room;
  room.add_bot(Level::beginner);
  room.ask(room.ada, NoSet{});
  EXPECT_EQ(room.cards_out(), 12);
  EXPECT_TRUE(room.player(room.ada).voted);
  room.ask(room.bo, NoSet{});
  EXPECT_EQ(room.cards_out(), 15);
  EXPECT_FALSE(room.player(room.ada).voted);
}

TEST(Classic, VotesLapseWhenTheTableChanges) {
  Pair room;
  room.ask(room.ada, NoSet{});
  room.claim(room.bo, room.set());
  room.ask(room.bo, NoSet{});
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Classic, AVoteDoesNotWaitForSomeoneWhoDrops) {
  Pair room;
  room.ask(room.ada, NoSet{});
  room.drop(room.bo);
  EXPECT_EQ(room.cards_out(), 15);
}

TEST(Classic, ABareTableGetsCardsTenSecondsAfterTheFirstVote) {
  Pair room{"", no_set_in_twenty};
  room.join("Cy");
  room.wait(1min);
  room.ask(room.ada, NoSet{});
  room.wait(5s);
  room.ask(room.bo, NoSet{});
  room.wait(4999ms);
  EXPECT_EQ(room.cards_out(), 12);
  room.wait(1ms);
  EXPECT_EQ(room.cards_out(), 15);
}

TEST(Classic, OneMistakenVoteBringsNoCardsAndItsClockGivesNothingAway) {
  Pair room;
  room.ask(room.ada, NoSet{});
  EXPECT_EQ(room.state().clocks.more_cards, 10s);
  room.wait(1min);
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Classic, ThereIsNoVoteWithTwentyOneOutOrAnEmptyDeck) {
  Pair room;
  room.drop(room.bo);
  for (int i = 0; i < 3; ++i) room.ask(room.ada, NoSet{});
  EXPECT_EQ(room.cards_out(), 21);
  EXPECT_EQ(room.ask(room.ada, NoSet{}), "no_vote");
  while (room.state().cards_left > 0) room.play_on(room.ada, 0ms, 1);
  EXPECT_EQ(room.ask(room.ada, NoSet{}), "no_vote");
}

TEST(Classic, AutomaticCardsComeAsOftenAsNeededInOneState) {
  Pair room{"more_cards=auto", no_set_in_twenty};
  EXPECT_EQ(room.cards_out(), 21);
  EXPECT_EQ(room.state().events.size(), 4);
  room.claim(room.ada, room.set());
  EXPECT_EQ(room.ask(room.ada, NoSet{}), "no_vote");
}

TEST(Classic, ACallReservesTheTable) {
  Pair room{"call_first=true"};
  EXPECT_EQ(room.claim(room.ada, room.set()), "call_first");
  EXPECT_EQ(room.ask(room.ada, Call{}), "ok");
  EXPECT_EQ(room.state().caller, room.ada);
  EXPECT_EQ(room.ask(room.bo, Call{}), "called");
  EXPECT_EQ(room.claim(room.bo, room.set()), "called");
  room.wait(4999ms);
  EXPECT_EQ(room.claim(room.ada, room.set()), "ok");
  EXPECT_FALSE(room.state().caller);
}

TEST(Classic, ACallAboutAnEarlierTableIsTooLate) {
  Pair room{"call_first=true"};
  const Seq seen = room.state().seq;
  room.ask(room.bo, Call{});
  room.claim(room.bo, room.set());
  EXPECT_EQ(room.ask(room.ada, Call{}, seen), "too_late");
}

TEST(Classic, ACallThatRunsOutIsAWrongClaimOnce) {
  Pair room{"call_first=true"};
  room.ask(room.ada, Call{});
  const Seq seen = room.state().seq;
  room.wait(5s);
  EXPECT_EQ(room.claim(room.ada, room.set(), seen), "too_late");
  EXPECT_EQ(room.score(room.ada), -1);
}

TEST(Classic, AFailedCallerWaitsTenSecondsOrForANewTable) {
  Pair room{"call_first=true"};
  room.ask(room.ada, Call{});
  room.claim(room.ada, room.non_set());
  room.wait(9999ms);
  EXPECT_EQ(room.ask(room.ada, Call{}), "call_ban");
  room.wait(1ms);
  EXPECT_EQ(room.ask(room.ada, Call{}), "ok");
  room.wait(5s);
  room.ask(room.bo, Call{});
  room.claim(room.bo, room.set());
  EXPECT_EQ(room.ask(room.ada, Call{}), "ok");
}

TEST(Classic, AHintShowsOneMoreCardOfOneSetToTheAskerAlone) {
  Pair room{"hints=true"};
  const std::size_t states = room.states.size();
  Cards shown;
  for (const std::size_t expected : {1, 2, 3, 3}) {
    room.ask(room.ada, Hint{});
    const Cards now_shown = room.last_reply().cards.value_or(Cards{});
    ASSERT_EQ(now_shown.size(), expected);
    EXPECT_TRUE(std::equal(shown.begin(), shown.end(), now_shown.begin()));
    EXPECT_FALSE(is_for(room.posts.back(), room.bo));
    shown = now_shown;
  }
  EXPECT_TRUE(is_claimable(room.state(), shown));
  EXPECT_EQ(room.states.size(), states);
}

TEST(Classic, CallsAndHintsAreOffByDefault) {
  Pair room;
  EXPECT_EQ(room.ask(room.ada, Hint{}), "no_hints");
  EXPECT_EQ(room.ask(room.ada, Call{}), "no_calls");
}

}  // namespace
}  // namespace tercet::test
