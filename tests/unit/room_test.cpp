#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;

struct Trio : RoomRig {
  using RoomRig::RoomRig;
  PlayerId ada = join("Ada");
  PlayerId bo = join("Bo");
  PlayerId cy = join("Cy");
};

TEST(Room, OnlyTheHostRunsIt) {
  Trio room;
  for (const Command& command :
       std::vector<Command>{Start{}, AddBot{}, Remove{room.cy}, Pause{}, Resume{}, Configure{}}) {
    EXPECT_EQ(room.ask(room.bo, command), "not_host");
  }
}

TEST(Room, TheLongestSeatedStandsInUntilTheMakerReturns) {
  Trio room;
  const PlayerId bot = room.add_bot(Level::one);
  room.drop(room.ada);
  EXPECT_EQ(room.state().host, room.bo);
  EXPECT_EQ(room.ask(room.bo, Remove{room.cy}), "not_maker");
  EXPECT_EQ(room.configure(room.bo, "locked=true"), "not_maker");
  EXPECT_EQ(room.ask(room.bo, Remove{bot}), "ok");
  EXPECT_EQ(room.configure(room.bo, "hints=true"), "ok");
  room.start();
  EXPECT_EQ(room.join("Ada"), room.ada);
  EXPECT_EQ(room.state().host, room.ada);
}

TEST(Room, ASpectatorCanHostButNotPlay) {
  RoomRig room;
  const PlayerId teacher = room.join("Teacher", true);
  EXPECT_EQ(room.ask(teacher, Start{}), "no_players");
  const PlayerId ada = room.join("Ada");
  EXPECT_EQ(room.ask(teacher, Start{}), "ok");
  EXPECT_EQ(room.claim(teacher, room.set()), "spectator");
  room.drop(teacher);
  EXPECT_EQ(room.state().host, ada);
  room.join("Teacher", true);
  EXPECT_EQ(room.state().host, teacher);
}

TEST(Room, SpectatorsAndChatCauseNoStateAndOnlyAFirstVisitASave) {
  Trio room;
  const Seq seq = room.state().seq;
  room.drop(room.join("Eve", true));
  const std::size_t saves = room.saves;
  const PlayerId eve = room.join("Eve", true);
  EXPECT_EQ(room.last<State>(eve).seq, seq);
  EXPECT_EQ(room.ask(eve, Chat{"hello"}), "ok");
  room.drop(eve);
  EXPECT_EQ(room.saves, saves);
  room.configure(room.ada, "chat=false");
  EXPECT_EQ(room.ask(room.bo, Chat{"hello"}), "no_chat");
}

TEST(Room, PeopleMoveBetweenPlayingAndWatching) {
  Trio room;
  room.ask(room.bo, Watch{true});
  EXPECT_EQ(room.state().find(room.bo), nullptr);
  room.ask(room.bo, Watch{false});
  EXPECT_EQ(room.state().players.back().id, room.bo);
}

TEST(Room, SeveralPressesMakeOneGameWithScoresAtZero) {
  Trio room;
  room.start();
  room.play_on(room.ada);
  const Seq seen = room.state().seq;
  EXPECT_EQ(room.ask(room.cy, Start{}, seen), "ok");
  EXPECT_EQ(room.ask(room.bo, Start{}, seen), "too_late");
  EXPECT_EQ(room.ask(room.ada, Start{}, seen), "too_late");
  EXPECT_EQ(room.count(EventKind::started), 2);
  EXPECT_EQ(room.state().players.size(), 3);
  EXPECT_EQ(room.score(room.ada), 0);
}

TEST(Room, AnyoneCanStartOnceTheHostHasBeenIdleForAMinute) {
  Trio room;
  room.wait(30s);
  room.configure(room.ada, "hints=true");
  room.wait(59999ms);
  EXPECT_EQ(room.ask(room.bo, Start{}), "not_host");
  room.wait(1ms);
  EXPECT_TRUE(room.state().anyone_may_start);
  EXPECT_EQ(room.ask(room.bo, Start{}), "ok");
}

TEST(Room, ACountdownHidesTheFirstTable) {
  Trio room{"countdown_ms=3000"};
  room.start();
  room.wait(2999ms);
  EXPECT_EQ(room.state().phase, Phase::countdown);
  EXPECT_EQ(room.cards_out(), 0);
  EXPECT_EQ(room.claim(room.ada, cards_of("0000 0001 0002")), "no_game");
  room.wait(1ms);
  EXPECT_EQ(room.cards_out(), 12);
}

TEST(Room, ALatecomerPlaysAtOnceFromZero) {
  Trio room;
  room.start();
  const PlayerId di = room.join("Di");
  EXPECT_EQ(room.claim(di, room.set()), "ok");
  EXPECT_EQ(room.score(di), 1);
}

TEST(Room, SomeoneWhoDropsKeepsSeatAndScoreUntilTheNextGame) {
  Trio room;
  room.start();
  room.claim(room.bo, room.set());
  room.drop(room.bo);
  EXPECT_FALSE(room.player(room.bo).connected);
  EXPECT_EQ(room.join("Bo"), room.bo);
  EXPECT_EQ(room.score(room.bo), 1);
  room.drop(room.bo);
  room.start();
  EXPECT_EQ(room.state().find(room.bo), nullptr);
}

TEST(Room, NamesStayDistinctAndWithinTheLimit) {
  Trio room;
  room.ask(room.bo, Rename{"ada"});
  EXPECT_EQ(room.player(room.bo).name, "ada 2");
  const std::string longest(32, 'x');
  room.ask(room.bo, Rename{longest});
  EXPECT_EQ(room.player(room.join(longest)).name, longest.substr(2) + " 2");
}

TEST(Room, APauseStopsEveryClockAndHidesTheTable) {
  RoomRig room{"rules=settle"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  room.ask(ada, Select{cards_of("0000")});
  room.ask(ada, Pause{});
  EXPECT_EQ(room.state().table, Slots(12));
  EXPECT_EQ(room.claim(ada, cards_of("0000 0001 0002")), "paused");
  room.wait(1h);
  room.ask(ada, Resume{});
  EXPECT_EQ(room.state().clocks.elapsed, 0ms);
  EXPECT_EQ(room.score(bot), 0);
  EXPECT_EQ(room.claim(ada, cards_of("0000 0001 0002")), "ok");
}

TEST(Room, AGamePausesWhileNoHumanIsConnected) {
  RoomRig room{"rules=settle level=1"};
  const PlayerId ada = room.join("Ada");
  room.start();
  room.wait(4s);
  room.drop(ada);
  EXPECT_EQ(room.state().phase, Phase::paused);
  room.wait(1h);
  room.join("Ada");
  EXPECT_EQ(room.score(ada), 0);
  EXPECT_EQ(room.state().clocks.deduction, 6s);
}

TEST(Room, ComputerPlayersAndCallsWaitOutAPause) {
  RoomRig room{"call_first=true"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  room.drop(ada);
  room.wait(1h);
  room.join("Ada");
  EXPECT_EQ(room.score(bot), 0);
  room.ask(ada, Call{});
  room.ask(ada, Pause{});
  room.wait(1h);
  room.ask(ada, Resume{});
  EXPECT_EQ(room.claim(ada, room.set()), "ok");
}

TEST(Room, TheRulesChangeOnlyBetweenGames) {
  Trio room;
  room.start();
  EXPECT_EQ(room.configure(room.ada, "rules=settle"), "game_running");
  EXPECT_EQ(room.configure(room.ada, "public=true"), "ok");
  room.play_on(room.ada);
  EXPECT_EQ(room.configure(room.ada, "variant=junior"), "bad_message");
  EXPECT_EQ(room.configure(room.ada, "variant=junior deck=null"), "ok");
  room.start();
  EXPECT_EQ(room.cards_out(), 9);
}

TEST(Room, RemovalIsForGoodAndALockKeepsOutOnlyNewcomers) {
  Trio room;
  room.ask(room.ada, Remove{room.bo});
  EXPECT_EQ(room.turned_away("Bo", true), "removed");
  room.configure(room.ada, "locked=true");
  EXPECT_EQ(room.turned_away("Di"), "locked");
  room.drop(room.cy);
  EXPECT_EQ(room.join("Cy"), room.cy);
}

TEST(Room, AFullRoomSaysSo) {
  Trio room{"", {}, {.players = 3, .spectators = 1}};
  EXPECT_EQ(room.turned_away("Di"), "room_full");
  EXPECT_EQ(room.ask(room.ada, AddBot{}), "room_full");
  room.join("Di", true);
  EXPECT_EQ(room.turned_away("Eve", true), "room_full");
}

TEST(Room, HiddenScoresGoToTheHostAloneUntilTheEnd) {
  Trio room{"hide_scores=true"};
  room.start();
  room.claim(room.bo, room.set());
  EXPECT_FALSE(room.player(room.bo).score || room.player(room.bo).sets ||
               room.state().events[0].points);
  EXPECT_FALSE(room.has_had(room.bo, Scores{}));
  EXPECT_EQ(room.last<Scores>(room.ada).players[1].score, 1);
  room.play_on(room.bo);
  EXPECT_GT(room.score(room.bo), 20);
}

TEST(Room, AfterARestartClocksGoOnAndNobodyPaysForTheOutage) {
  RoomRig room{"rules=settle level=1"};
  const PlayerId ada = room.join("Ada");
  room.start();
  room.wait(3s);
  room.ask(ada, Select{cards_of("0000")});
  const State before = room.state();
  room.restart(1h);
  room.join("Ada");
  EXPECT_GT(room.state().seq, before.seq);
  EXPECT_EQ(room.state().table, before.table);
  room.wait(6999ms);
  EXPECT_EQ(room.score(ada), 0);
  room.wait(1ms);
  EXPECT_EQ(room.score(ada), -3);
}

TEST(Room, ACallThatARestartInterruptedRunsOutForFree) {
  Trio room{"call_first=true"};
  room.start();
  room.ask(room.bo, Call{});
  room.restart(1s);
  room.join("Ada");
  room.wait(5s);
  EXPECT_FALSE(room.state().caller);
  EXPECT_EQ(room.score(room.bo), 0);
}

}  // namespace
}  // namespace tercet::test
