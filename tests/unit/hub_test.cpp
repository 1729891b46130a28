#include <memory>
#include <set>
#include "server/accounts/keys.hpp"
#include "server/records/erasure.hpp"
#include "server/store/stored_form.hpp"
#include "tests/rigs/hub_rig.hpp"
#include "tests/rigs/scratch.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

struct HubTest : testing::Test {
  std::unique_ptr<Database> db = fresh_database();
  HubRig rig{*db};
  FakePeer& ada = rig.join("club", "Ada", "", "rules=settle level=1");

  void start() {
    rig.send(ada, Start{});
    rig.flush();
  }
  void take_a_set() { rig.send(ada, Claim{claimable(ada.state, 1).at(0)}); }
  FakePeer& come_back() { return rig.join("club", "Ada", ada.welcome.token); }
};

TEST_F(HubTest, NothingIsShownBeforeItIsStoredAndTheReplyComesLast) {
  start();
  ada.texts.clear();
  take_a_set();
  rig.hub->receive(ada.guest, "nonsense", rig.now);
  EXPECT_THAT(ada.texts, testing::IsEmpty());
  rig.flush();
  using testing::HasSubstr;
  EXPECT_THAT(ada.texts, ElementsAre(HasSubstr("set_taken"), HasSubstr("\"ok\":true"),
                                     HasSubstr("bad_message")));
}

TEST_F(HubTest, AChangeMadeDuringACommitWaitsForTheNext) {
  start();
  take_a_set();
  ASSERT_TRUE(rig.begin_commit());
  rig.send(ada, Rename{"Bo"});
  rig.finish_commit(0);
  EXPECT_EQ(ada.state.players[0].score, 15);
  EXPECT_EQ(ada.state.players[0].name, "Ada");
  rig.flush();
  EXPECT_EQ(ada.state.players[0].name, "Bo");
}

TEST_F(HubTest, AFailedCommitStopsPlayAndClocksUntilItIsMended) {
  start();
  rig.disk = Disk::fails;
  take_a_set();
  rig.wait(1min);
  EXPECT_EQ(ada.notice, "storage_down");
  EXPECT_EQ(ada.state.players[0].score, 0);
  EXPECT_EQ(rig.metrics.stalled, 1);
  rig.send(ada, NoSet{});
  EXPECT_EQ(ada.code(), Code::unavailable);
  rig.disk = Disk::works;
  rig.wait(1s);
  EXPECT_EQ(ada.notice, "storage_up");
  EXPECT_EQ(ada.state.players[0].score, 15);
  EXPECT_EQ(rig.metrics.stalled, 0);
}

TEST_F(HubTest, ACommitThatHangsIsToldToThePlayers) {
  start();
  take_a_set();
  ASSERT_TRUE(rig.begin_commit());
  rig.wait(3s);
  EXPECT_EQ(ada.notice, "storage_down");
  EXPECT_EQ(rig.metrics.commit_failures, 1);
}

TEST_F(HubTest, ADateThatIsPutRightMovesTheRecordsAndNoGame) {
  start();
  const Instant date = rig.now + 24000h;
  rig.hub->set_date(date, rig.now);
  rig.wait(2s);
  EXPECT_EQ(ada.state.players[0].score, 0);
  rig.play_out(ada);
  EXPECT_GT(find_game(*db, ada.state.game.value_or(GameId{})).value_or(StoredGame{}).ended, date);
}

TEST_F(HubTest, AMoveCostsTheSameToStoreInAnyRoom) {
  const auto bytes_of_a_move = [&] {
    start();
    take_a_set();
    rig.flush();
    return db->one("SELECT bytes FROM writes JOIN rooms ON number = snapshot + 1", {}, first_text)
        .value_or("")
        .size();
  };
  const std::size_t alone = bytes_of_a_move();
  for (int guest = 0; guest < 150; ++guest)
    rig.join_with("club", {.name = "Guest", .watch = guest >= 99});
  EXPECT_GT(alone, 0);
  EXPECT_NEAR(bytes_of_a_move(), alone, 20);
}

TEST_F(HubTest, AReaderWhoIsBehindGetsOneStateWithAllTheEventsAndThenItsReplies) {
  start();
  FakePeer& bo = rig.join("club", "Bo");
  bo.behind = true;
  bo.texts.clear();
  rig.send(bo, Rename{"\"events\":[]}"});
  for (int set = 0; set < 3; rig.flush(), ++set) take_a_set();
  EXPECT_THAT(bo.texts, testing::IsEmpty());
  bo.behind = false;
  rig.hub->catch_up(*bo.guest, rig.now);
  EXPECT_THAT(bo.texts,
              ElementsAre(testing::HasSubstr("\"state\""), testing::HasSubstr("\"reply\"")));
  EXPECT_EQ(bo.state.seq, ada.state.seq);
  ASSERT_EQ(bo.state.events.size(), 4);
  EXPECT_EQ(bo.state.events[0].kind, EventKind::renamed);
  EXPECT_EQ(bo.state.events[3].cards, ada.state.events[0].cards);
}

TEST_F(HubTest, ChatHasABudgetForTheWholeRoom) {
  FakePeer& bo = rig.join("club", "Bo");
  std::string line;
  for (int i = 0; i < 300; ++i) line += "🎲";
  for (int i = 0; i < 18; ++i) rig.send(ada, Chat{line});
  rig.flush();
  EXPECT_EQ(ada.code(), Code::unknown);
  rig.send(bo, Chat{line});
  ASSERT_EQ(bo.code(), Code::rate_limited);
  rig.wait(bo.reply.refusal.value_or(Refusal{}).retry.value_or(0ms));
  rig.send(bo, Chat{line});
  EXPECT_EQ(bo.code(), Code::unknown);
}

TEST_F(HubTest, ABusyRoomRefusesThoseWhoMakeItSoAndNobodyElse) {
  FakePeer& bo = rig.join("club", "Bo");
  rig.wait(2s);
  for (int i = 0; i < 4100; ++i) rig.send(bo, Watch{false});
  EXPECT_EQ(bo.code(), Code::rate_limited);
  start();
  EXPECT_EQ(ada.state.phase, Phase::playing);
}

TEST_F(HubTest, AClaimsLagIsWhatItsPlayersTimeLeavesAndAMisfitIsMeasured) {
  FakePeer& bo = rig.join("club", "Bo");
  rig.hub->measure(*ada.guest, {10ms, 10ms}, rig.now);
  rig.hub->measure(*bo.guest, {10ms, 80ms}, rig.now);
  start();
  const Cards set = claimable(ada.state, 1).at(0);
  const auto claim = [&](FakePeer& caller, Millis after) {
    rig.hub->receive(caller.guest,
                     write_request({Claim{set}, MessageId{1}, caller.state.seq, after}), rig.now);
  };
  rig.wait(1s);
  claim(ada, 1000ms);
  rig.wait(40ms);
  claim(bo, 990ms);
  rig.wait(1s);
  EXPECT_EQ(bo.state.players[1].sets, 1);
  EXPECT_EQ(ada.reply.refusal.value_or(Refusal{}).message, "Bo was 10 ms quicker.");
  EXPECT_EQ(ada.remeasured + bo.remeasured, 0);
  claim(ada, 0ms);
  EXPECT_EQ(ada.remeasured, 1);
}

TEST_F(HubTest, ADeviceThatWakesLeavesTheSeatToTheOneInUse) {
  FakePeer& laptop =
      rig.join_with("club", {.name = "Ada", .token = ada.welcome.token, .client = "laptop"});
  EXPECT_EQ(
      rig.join_with("club",
                    {.name = "Ada", .token = ada.welcome.token, .client = "phone", .rejoin = true})
          .code(),
      Code::not_allowed);
  EXPECT_FALSE(laptop.closed);
  rig.join_with("club",
                {.name = "Ada", .token = ada.welcome.token, .client = "laptop", .rejoin = true});
  EXPECT_EQ(laptop.closed, CloseCode::replaced);
}

TEST_F(HubTest, AfterACrashAClaimSentAgainDoesNotCountTwice) {
  start();
  const Cards set = claimable(ada.state, 1).at(0);
  take_a_set();
  rig.flush();
  rig.crash();
  FakePeer& again = come_back();
  EXPECT_EQ(again.state.table, ada.state.table);
  rig.send(again, Claim{set});
  EXPECT_EQ(again.code(), Code::too_late);
  EXPECT_EQ(again.state.players[0].score, 15);
}

TEST_F(HubTest, StoppingStoresTheClocksAsTheyStand) {
  start();
  rig.wait(4s);
  rig.hub->commits().stop(rig.now);
  rig.flush();
  EXPECT_TRUE(rig.hub->commits().stopped());
  rig.crash();
  EXPECT_GE(come_back().state.clocks.elapsed, 4s);
}

TEST_F(HubTest, AnAbandonedRoomLeavesMemoryAndItsResultIsThereOnReturn) {
  rig.play_out(ada);
  rig.hang_up(ada);
  rig.wait(59s);
  EXPECT_EQ(rig.metrics.rooms, 1);
  rig.wait(2s);
  EXPECT_EQ(rig.metrics.rooms, 0);
  const State& state = come_back().state;
  EXPECT_EQ(state.game, ada.state.game);
  EXPECT_THAT(state.winners, ElementsAre(ada.welcome.player));
}

TEST_F(HubTest, ASecondSocketTakesTheSeat) {
  EXPECT_EQ(come_back().welcome.player, ada.welcome.player);
  EXPECT_EQ(ada.closed, CloseCode::replaced);
  rig.hang_up(ada);
  rig.flush();
  EXPECT_TRUE(rig.callers.back().state.players.at(0).connected);
}

TEST_F(HubTest, ATokenNamesOnePersonEverywhereAndAnUnknownOneIsReplaced) {
  EXPECT_EQ(rig.join("other", "Ada", ada.welcome.token, "hints=true").welcome.token,
            ada.welcome.token);
  const FakePeer& stranger = rig.join("club", "Eve", "guess");
  EXPECT_EQ(stranger.welcome.token.size(), 32);
  EXPECT_FALSE(stranger.welcome.created);
  EXPECT_FALSE(
      db->any("SELECT 1 FROM people , devices WHERE token_hash = $1", {Blob{ada.welcome.token}}));
}

TEST_F(HubTest, AFailedJoinCanBeTriedAgainAndWhatFollowsAJoinWaitsForIt) {
  FakePeer& bo = rig.connect("new");
  rig.send(bo, Join{"Bo"});
  rig.flush();
  EXPECT_EQ(bo.code(), Code::room_not_found);
  rig.send(bo, Join{"Bo", "", SettingsChange{}});
  rig.send(bo, Start{});
  rig.flush();
  EXPECT_EQ(bo.state.phase, Phase::playing);
}

TEST_F(HubTest, ADamagedRoomIsRefusedAndLeftAlone) {
  rig.crash();
  db->run("UPDATE writes SET bytes = $1", {Blob{"\x02\x7F"}});
  EXPECT_EQ(rig.join("club", "Bo").code(), Code::unavailable);
  EXPECT_EQ(db->one("SELECT bytes FROM writes", {}, first_text), "\x02\x7F");
}

TEST_F(HubTest, NoPartOfASnapshotPassesForAWholeOne) {
  start();
  const std::string whole = db->one("SELECT bytes FROM writes", {}, first_text).value_or("");
  StoredData room;
  unpack_into(room, whole);
  EXPECT_EQ(room.seq, ada.state.seq);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(unpack_into(room, whole.substr(0, size)), StoreError);
  }
}

struct MoveLog : testing::Test {
  MoveLog() {
    for (FakePeer* player : {&ada, &bo}) rig.send(*player, Start{});
    rig.flush();
    for (FakePeer* player : {&ada, &bo}) take_a_set(*player);
    rig.flush();
  }
  void take_a_set(FakePeer& player) { rig.send(player, Claim{claimable(player.state, 1).at(0)}); }
  [[nodiscard]] std::int64_t rows(const std::string& table) const {
    return db->one("SELECT count(*) FROM " + table, {}, first_number).value_or(-1);
  }

  std::unique_ptr<Database> db = fresh_database();
  HubRig rig{*db, {.log_thread = 0}};
  FakePeer& ada = rig.join("one", "Ada", "", "more_cards=auto");
  FakePeer& bo = rig.join("two", "Bo", "", "more_cards=auto");
};

TEST_F(MoveLog, TheMovesOfManyRoomsAreOneRowWhichGoesOnceTheyHaveSnapshots) {
  const std::int64_t before = rows("move_log");
  rig.now += 3ms;
  for (FakePeer* player : {&ada, &bo}) take_a_set(*player);
  ASSERT_TRUE(rig.commit_once());
  EXPECT_EQ(rows("move_log"), before + 1);
  EXPECT_EQ(rows("writes"), 2);
  rig.wait(32s);
  EXPECT_EQ(rows("move_log"), 0);
  rig.crash();
  EXPECT_EQ(rig.join("one", "Ada", ada.welcome.token).state.table, ada.state.table);
}

TEST_F(MoveLog, PassingHalfWayIsOnlyAMoveYetTheGameIsRecordedADayAfterACrash) {
  FakePeer& cy = rig.join("three", "Cy", "", "more_cards=auto");
  rig.join_with("three", {.name = "Di"});
  rig.send(cy, command::Start{});
  rig.flush();
  const std::int64_t writes = rows("writes");
  while (!cy.state.past_half) {
    take_a_set(cy);
    rig.flush();
  }
  EXPECT_EQ(rows("writes"), writes);

  rig.crash();
  rig.now += 25h;
  rig.wait(3s);
  EXPECT_EQ(rows("games"), 1);
}

TEST_F(MoveLog, ACrashLosesNoneOfItAndADeletedRoomsMovesReachNoOther) {
  db->transact([&] { erase_room(*db, "two", {}); });
  HubRig other{*db, {}, 2};
  other.now = rig.now;
  const std::string token = other.join("two", "Cy").welcome.token;
  take_a_set(bo);
  rig.flush();
  rig.crash();
  EXPECT_EQ(rig.join("one", "Ada", ada.welcome.token).state.table, ada.state.table);
  EXPECT_EQ(rig.join("two", "Cy", token).state.phase, Phase::waiting);
}

TEST(Secrets, TheSystemsRandomnessDoesNotRepeat) {
  SystemRandom random;
  std::set<std::string> tokens;
  for (int i = 0; i < 1000; ++i) tokens.insert(new_token(random));
  EXPECT_EQ(tokens.size(), 1000);
}

}  // namespace
}  // namespace tercet::test
