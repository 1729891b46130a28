#include "server/game/bot.hpp"
#include "server/rules/level.hpp"
#include "server/rules/match.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;

const std::map<std::string_view, Window>& windows() {
  static const std::map<std::string_view, Window> all{
      {"beginner", {30s, 40s}},  {"1", {15s, 25s}},         {"2", {13444ms, 22556ms}},
      {"3", {11889ms, 20111ms}}, {"4", {10333ms, 17667ms}}, {"5", {8778ms, 15222ms}},
      {"6", {7222ms, 12778ms}},  {"7", {5667ms, 10333ms}},  {"8", {4111ms, 7889ms}},
      {"9", {2556ms, 5444ms}},   {"10", {1s, 3s}}};
  return all;
}

TEST(Computer, EveryLevelPlaysWholeGamesWithinItsWindowAndUsesAllOfIt) {
  for (const auto& [name, window] : windows()) {
    const Level level = named<Level>(name).value_or(Level::tutorial);
    EXPECT_EQ(window_of(level), window) << name;
    RoomRig room{"rules=settle", {}};
    room.join("Eve", true);
    room.add_bot(level);
    std::vector<Millis> times;
    for (int game = 0; game < 12; ++game) {
      room.start();
      room.wait(1h);
      ASSERT_EQ(room.state().phase, Phase::over);
      const Record& record = room.records.back();
      for (std::size_t i = 0; i + 1 < record.steps.size(); ++i) {
        times.push_back(record.length_of(i));
      }
    }
    const Millis eighth = (window.latest - window.earliest) / 8;
    EXPECT_THAT(std::ranges::min(times), testing::AllOf(testing::Ge(window.earliest),
                                                        testing::Lt(window.earliest + eighth)));
    EXPECT_THAT(std::ranges::max(times),
                testing::AllOf(testing::Le(window.latest), testing::Gt(window.latest - eighth)));
    EXPECT_EQ(room.count(EventKind::wrong_set) + room.count(EventKind::wrong_no_set), 0);
  }
}

TEST(Computer, ItsTimeCountsFromTheLastChangeOfTheTable) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  const PlayerId bot = room.add_bot(Level::one);
  room.start();
  room.play_on(ada, 14s, 10);
  EXPECT_EQ(room.score(bot), 0);
  room.wait(25s);
  EXPECT_EQ(room.score(bot), 1);
}

TEST(Computer, ItPrefersSetsThatShareMore) {
  Seeded random;
  const std::vector<Cards> sets{cards_of("0000 0001 0002"), cards_of("0000 0011 0022"),
                                cards_of("0000 0111 0222"), cards_of("0000 1111 2222")};
  std::array<int, 5> taken{};
  for (int i = 0; i < 3000; ++i) {
    ++taken.at(
        differences(plan_at_level(Level::one, sets, row_of(Variant::standard), random).cards));
  }
  EXPECT_GT(taken[4], 0);
  for (int kind = 1; kind < 4; ++kind) EXPECT_GT(taken.at(kind), taken.at(kind + 1) * 3 / 2);
}

TEST(Computer, ItIsEarlyOnAnEasyTableAndLateOnAHardOne) {
  Seeded random;
  const std::vector<Cards> hard{cards_of("0000 1111 2222")};
  const std::vector<Cards> easy =
      matches_among(matches::set, cards_of("0000 0001 0002 0010 0011 0012 0020 0021 0022"));
  for (int i = 0; i < 200; ++i) {
    EXPECT_LT(plan_at_level(Level::one, easy, row_of(Variant::standard), random).at, 18s);
    EXPECT_GT(plan_at_level(Level::one, hard, row_of(Variant::standard), random).at, 22s);
  }
}

/// A thousand of the rival's plans for one table, at a pace of 10 s.
std::vector<Plan> rivals_plans(const std::vector<Cards>& sets, const Cards& table) {
  Seeded random;
  std::vector<Plan> plans(1000);
  for (Plan& plan : plans)
    plan =
        plan_as_rival(10s, sets, {table.begin(), table.end()}, row_of(Variant::standard), random);
  return plans;
}

TEST(Computer, TheRivalSeesLookAlikesAndTheCommonestValueFirstAndIsSometimesStuck) {
  const Cards alike = cards_of("0000 0001 0002");
  const Cards rare = cards_of("1110 1111 1112");
  const Cards unlike = cards_of("0120 1201 2012");
  const Cards table = cards_of("0000 0001 0002 1110 1111 1112 0120 1201 2012 0221 0222");
  const auto wins = [&](const Cards& one, const Cards& other) {
    return std::ranges::count(rivals_plans({one, other}, table), one, &Plan::cards);
  };
  EXPECT_GT(wins(rare, unlike), 700);
  EXPECT_GT(wins(alike, rare), 580);
  const auto is_stuck = [](const Plan& plan) { return plan.at > 30s; };
  EXPECT_GT(std::ranges::count_if(rivals_plans({unlike}, table), is_stuck), 0);
}

TEST(Computer, TheRivalIsSetBeforeEachGameFromItsOpponentsPlay) {
  RoomRig room{"more_cards=auto", {}};
  const PlayerId ada = room.join("Ada");
  const PlayerId rival = room.add_bot(Level::rival);
  EXPECT_TRUE(room.player(rival).rival);
  int wins = 0;
  for (int game = 0; game < 65; ++game) {
    room.start();
    const auto level = room.player(rival).bot;
    while (room.state().phase == Phase::playing) {
      const Slots table = room.state().table;
      for (int wait = 0; wait < 20 && room.state().table == table; ++wait) room.wait(100ms);
      if (room.state().table == table && room.state().phase == Phase::playing)
        room.claim(ada, room.set());
    }
    EXPECT_EQ(room.player(rival).bot, level);
    wins += game >= 5 && room.state().winners.front() == ada ? 1 : 0;
  }
  EXPECT_GE(room.player(rival).bot, named<Level>("9").value())
      << "it is shown as the level nearest its pace";
  EXPECT_NEAR(wins, 30, 12);
  EXPECT_GT(room.count(EventKind::wrong_set), 0) << "now and then it claims a near miss";
}

TEST(Computer, ItVotesOnABareTableAndAnIdleHumanCannotStallIt) {
  RoomRig room{"", deck_from(no_set_in_twenty)};
  room.join("Ada");
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  room.wait(3s);
  EXPECT_TRUE(room.player(bot).voted);
  room.wait(1h);
  EXPECT_EQ(room.state().phase, Phase::over);
}

TEST(Computer, ItCallsFirstAndWaitsOutAnothersCall) {
  RoomRig room{"call_first=true"};
  const PlayerId ada = room.join("Ada");
  const PlayerId bot = room.add_bot(Level::ten);
  room.start();
  room.ask(ada, Call{});
  room.wait(4999ms);
  EXPECT_EQ(room.score(bot), 0);
  room.wait(1ms);
  EXPECT_EQ(room.score(bot), 1);
  EXPECT_EQ(room.count(EventKind::called), 2);
}

}  // namespace
}  // namespace tercet::test
