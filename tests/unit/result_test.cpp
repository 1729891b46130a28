// A game has one result, whoever comes, goes or is renamed.

#include "server/records/ranking.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

struct Duel : RoomRig {
  explicit Duel(const std::string& settings = "") : RoomRig("variant=puzzle " + settings, {}) {}
  PlayerId ada = join("Ada");
  PlayerId bo = join("Bo");

  /// Such as "1 Bo", with a star on whoever left.
  [[nodiscard]] std::vector<std::string> shown() const {
    std::vector<std::string> lines;
    for (const Placing& each : state().result.value_or(Placings{}).players) {
      lines.push_back(std::to_string(each.place) + ' ' + each.name + (each.left ? "*" : ""));
    }
    return lines;
  }
  [[nodiscard]] int recorded_place(PlayerId id) const { return records.back().find(id)->place; }
  [[nodiscard]] bool rated() const { return credits_for(records.back()).at(0).rated; }
};

TEST(OneResult, ALostConnectionChangesNobodysPlace) {
  Duel room;
  room.start();
  room.play_on(room.bo, 1s, 5);
  room.drop(room.bo);
  room.play_on(room.ada, 10min);
  EXPECT_THAT(room.shown(), ElementsAre("1 Bo", "2 Ada"));
  EXPECT_EQ(room.recorded_place(room.bo), 1);
}

TEST(OneResult, ItOutlastsLeavingRenamingSwappingAndARestart) {
  Duel room;
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  room.play_on(room.bo, 0s, 2);
  room.wait(1min);
  room.ask(room.bo, Rename{"Robert"});
  room.ask(room.bo, Leave{});
  room.ask(room.ada, Remove{bot});
  room.add_bot(Level::one);
  room.restart(1h);
  room.join("Ada");
  EXPECT_THAT(room.shown(), ElementsAre("1 Computer (level 10)", "2 Bo", "3 Ada"));
  EXPECT_THAT(room.state().winners, ElementsAre(bot));
  room.step([&](Room& each, Turn& turn) { each.forget(room.bo, turn); });
  EXPECT_EQ(room.shown().at(1), "2 Former player");
}

TEST(OneResult, WatchingOrLeavingAndComingBackKeepsScoreAndPenalties) {
  Duel room{"penalty=sit_out"};
  room.start();
  room.play_on(room.bo, 1s, 4);
  room.claim(room.bo, room.non_set());
  room.ask(room.bo, Watch{true});
  room.ask(room.bo, Watch{false});
  room.ask(room.bo, Leave{});
  EXPECT_EQ(room.join("Bo"), room.bo);
  EXPECT_EQ(room.score(room.bo), 4);
  EXPECT_EQ(room.claim(room.bo, room.set()), "sitting_out");
  room.play_on(room.ada, 1s);
  EXPECT_THAT(room.shown(), ElementsAre("1 Bo", "2 Ada"));
}

TEST(OneResult, WhoeverLeftIsPlacedAfterThoseWhoStayedAndMarked) {
  Duel room;
  room.start();
  room.play_on(room.bo, 1s, 5);
  room.ask(room.bo, Leave{});
  room.play_on(room.ada, 1s);
  EXPECT_THAT(room.shown(), ElementsAre("1 Ada", "2 Bo*"));
}

TEST(OneResult, ALosingHostCannotSpoilItByPausing) {
  Duel room;
  room.start();
  room.play_on(room.bo, 1s, 4);
  EXPECT_FALSE(room.state().spoilable);
  room.ask(room.ada, Pause{});
  room.ask(room.ada, Resume{});
  room.play_on(room.bo, 1s);
  EXPECT_TRUE(room.rated());
}

TEST(OneResult, AHostWhoStopsPastHalfWayHasAbandonedIt) {
  for (const int sets : {3, 4}) {
    Duel room;
    room.start();
    room.play_on(room.ada, 1s, sets);
    EXPECT_EQ(room.state().past_half, sets == 4);
    EXPECT_EQ(room.ask(room.bo, Stop{}), "not_host");
    EXPECT_EQ(room.ask(room.ada, Stop{}), "ok");
    EXPECT_EQ(room.state().phase, Phase::waiting);
    EXPECT_EQ(room.ask(room.ada, Stop{}), "no_game");
    EXPECT_EQ(room.recorded_place(room.ada), sets == 4 ? 2 : 1);
    EXPECT_EQ(room.rated(), sets == 4);
  }
}

TEST(OneResult, RemovingAComputerPlayerThatIsAheadWinsNothing) {
  Duel room;
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  while (room.score(bot) < 4) room.wait(500ms);
  room.ask(room.ada, Remove{bot});
  room.play_on(room.ada, 1s);
  EXPECT_THAT(room.shown(), ElementsAre("1 Computer (level 10)", "2 Bo", "3 Ada*"));
}

TEST(OneResult, OnlyAGameAmongSeveralThatIsPastHalfWayIsRecordedAfterADay) {
  for (const int sets : {3, 4}) {
    Duel room;
    room.start();
    room.play_on(room.bo, 1s, sets);
    room.drop(room.ada);
    room.drop(room.bo);
    room.wait(24h - 1ms);
    EXPECT_TRUE(room.records.empty());
    room.wait(1ms);
    EXPECT_EQ(room.records.size(), sets - 3);
  }
}

TEST(OneResult, ARoomThatIsNotRatedSaysSoFromTheStart) {
  Duel room{"rated=false"};
  room.start();
  EXPECT_EQ(room.state().unranked, Unranked::unrated);
  room.play_on(room.bo, 1s);
  EXPECT_FALSE(room.rated());
}

TEST(OneResult, ASoloHintBringsAStateThatSaysUnranked) {
  RoomRig room{"hints=true", {}};
  const PlayerId ada = room.join("Ada");
  room.start();
  EXPECT_TRUE(room.state().spoilable);
  room.ask(ada, Hint{});
  EXPECT_EQ(room.state().unranked, Unranked::hint);
}

}  // namespace
}  // namespace tercet::test
