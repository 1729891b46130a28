#include "server/hub/codec.hpp"
#include "server/hub/secrets.hpp"
#include "server/store/sqlite.hpp"
#include "tests/rigs/hub_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

struct HubTest : testing::Test {
  std::unique_ptr<Database> db = open_sqlite(":memory:");
  HubRig rig{*db};
  Caller& ada = rig.join("club", "Ada", "", "rules=settle level=1");

  void start() {
    rig.send(ada, Start{});
    rig.flush();
  }
  void take_a_set() { rig.send(ada, Claim{claimable(ada.state, 1).at(0)}); }
  Caller& come_back() { return rig.join("club", "Ada", ada.welcome.token); }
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
  Batch batch = rig.hub->take_batch(rig.now).value_or(Batch{});
  rig.send(ada, Rename{"Bo"});
  const Receipt receipt = apply(*db, batch);
  rig.hub->settle(batch, receipt, rig.now);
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
  ASSERT_TRUE(rig.hub->take_batch(rig.now));
  rig.wait(3s);
  EXPECT_EQ(ada.notice, "storage_down");
}

TEST_F(HubTest, AFrozenProcessCostsThePlayersNothing) {
  start();
  rig.hub->skip(rig.now, rig.now + 1h);
  rig.now += 1h;
  rig.flush();
  EXPECT_EQ(ada.state.players[0].score, 0);
}

TEST_F(HubTest, AfterACrashAClaimSentAgainDoesNotCountTwice) {
  start();
  const Cards set = claimable(ada.state, 1).at(0);
  take_a_set();
  rig.flush();
  rig.crash();
  Caller& again = come_back();
  EXPECT_EQ(again.state.table, ada.state.table);
  rig.send(again, Claim{set});
  EXPECT_EQ(again.code(), Code::too_late);
  EXPECT_EQ(again.state.players[0].score, 15);
}

TEST_F(HubTest, StoppingStoresTheClocksAsTheyStand) {
  start();
  rig.wait(4s);
  rig.hub->stop(rig.now);
  rig.flush();
  EXPECT_TRUE(rig.hub->stopped());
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
  const Caller& stranger = rig.join("club", "Eve", "guess");
  EXPECT_EQ(stranger.welcome.token.size(), 32);
  EXPECT_FALSE(stranger.welcome.created);
  EXPECT_FALSE(db->any("SELECT 1 FROM people WHERE token_hash = $1", {Blob{ada.welcome.token}}));
}

TEST_F(HubTest, AFailedJoinCanBeTriedAgainAndWhatFollowsAJoinWaitsForIt) {
  Caller& bo = rig.connect("new");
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
  db->run("UPDATE rooms SET snapshot = $1", {Blob{"\x02\x7F"}});
  EXPECT_EQ(rig.join("club", "Bo").code(), Code::unavailable);
  EXPECT_EQ(db->one("SELECT snapshot FROM rooms", {}, first_text), "\x02\x7F");
}

TEST_F(HubTest, NoPartOfASnapshotPassesForAWholeOne) {
  start();
  const std::string whole = db->one("SELECT snapshot FROM rooms", {}, first_text).value_or("");
  EXPECT_EQ(unpack_snapshot(whole).room.name, "club");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(unpack_snapshot(whole.substr(0, size)), StoreError);
  }
}

TEST(Secrets, TheSystemsRandomnessDoesNotRepeat) {
  SystemRandom random;
  std::set<std::string> tokens;
  for (int i = 0; i < 1000; ++i) tokens.insert(new_token(random));
  EXPECT_EQ(tokens.size(), 1000);
}

}  // namespace
}  // namespace tercet::test
