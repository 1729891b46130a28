// Several tables in one room.

#include "server/records/csv.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;
using testing::ElementsAre;

/// A teacher who watches, and pupils named 0, 1, 2 and so on.
struct Class : RoomRig {
  Class(const std::string& settings, int size) : RoomRig("variant=puzzle " + settings, {}) {
    for (int i = 0; i < size; ++i) pupils.push_back(join("Pupil " + std::to_string(i)));
  }
  PlayerId teacher = join("Teacher", true);
  std::vector<PlayerId> pupils;

  [[nodiscard]] const State& seen_by(PlayerId id) const { return last<State>(id); }
  void take(PlayerId id, int sets = 6) {
    for (; sets > 0 && seen_by(id).phase == Phase::playing; --sets) {
      ASSERT_EQ(claim(id, claimable(seen_by(id), 1).at(0)), "ok");
    }
  }
  const Standings& standings(std::optional<PlayerId> of = {}) {
    wait(1s);
    return last<Standings>(of.value_or(teacher));
  }
  Standing line(PlayerId id) { return *std::ranges::find(standings().players, id, &Standing::id); }
  [[nodiscard]] std::vector<std::size_t> table_sizes() const {
    std::vector<std::size_t> sizes;
    for (const Game& game : room().games()) sizes.push_back(game.data().participants.size());
    return sizes;
  }
};

TEST(Rounds, GroupsAreAsEvenAsCanBeAndNobodySitsAlone) {
  const auto sizes = [](int players, const std::string& group) {
    Class room{"seating=groups group_size=" + group, players};
    room.start();
    return room.table_sizes();
  };
  EXPECT_THAT(sizes(9, "4"), ElementsAre(3, 3, 3));
  EXPECT_THAT(sizes(5, "2"), ElementsAre(3, 2));
  EXPECT_THAT(sizes(4, "8"), ElementsAre(4));
}

TEST(Rounds, ATableWithOnlyWrongClaimsIsRecordedAndOneWithNoClaimsIsNot) {
  Class room{"seating=apart", 3};
  room.start();
  room.take(room.pupils[0], 1);
  Cards wrong = claimable(room.seen_by(room.pupils[1]), 1).at(0);
  const Cards cards = cards_in(room.seen_by(room.pupils[1]).table);
  wrong.back() = *std::ranges::find_if(cards, [&](Card card) { return !contains(wrong, card); });
  ASSERT_NE(room.claim(room.pupils[1], wrong), "ok");
  ASSERT_EQ(room.ask(room.teacher, Stop{}), "ok");
  EXPECT_EQ(room.records.size(), 2);
}

TEST(Rounds, AllTablesHaveOneDealAndAMoveReachesOnlyItsOwn) {
  Class room{"seating=groups group_size=2", 4};
  room.start();
  const State other = room.seen_by(room.pupils[3]);
  EXPECT_EQ(room.seen_by(room.pupils[0]).table, other.table);
  EXPECT_EQ(other.players.size(), 2);
  room.take(room.pupils[0], 1);
  EXPECT_EQ(room.seen_by(room.pupils[1]).players[0].sets, 1);
  EXPECT_EQ(room.seen_by(room.pupils[3]).seq, other.seq);
  EXPECT_EQ(room.line(room.pupils[0]).sets, 1);
}

TEST(Rounds, NoPlayerSeesAnotherTableUntilTheirOwnIsOver) {
  Class room{"seating=apart", 2};
  room.start();
  EXPECT_EQ(room.ask(room.pupils[0], View{2}), "own_table");
  room.ask(room.pupils[0], Watch{true});
  EXPECT_EQ(room.ask(room.pupils[0], View{2}), "own_table");
  room.ask(room.pupils[0], Watch{false});
  room.take(room.pupils[0]);
  const Seq seq = room.seen_by(room.pupils[0]).seq;
  EXPECT_EQ(room.ask(room.pupils[0], View{2}), "ok");
  EXPECT_EQ(room.seen_by(room.pupils[0]).table_number, 2);
  EXPECT_GT(room.seen_by(room.pupils[0]).seq, seq);
  EXPECT_EQ(room.ask(room.pupils[0], Start{}), "game_running");
  EXPECT_EQ(room.ask(room.teacher, Start{}), "game_running");
}

TEST(Rounds, ApartPlacesGoByTimeAndGuessesAndTheUnfinishedComeLast) {
  Class room{"seating=apart", 4};
  room.start();
  const State& table = room.seen_by(room.pupils[0]);
  room.claim(room.pupils[0], room.non_set());
  ASSERT_EQ(table.players[0].score, -1);
  room.take(room.pupils[0]);
  room.wait(9s);
  room.take(room.pupils[1]);
  room.take(room.pupils[3], 5);
  room.ask(room.teacher, Stop{});
  std::vector<double> points;
  for (const PlayerId id : room.pupils) points.push_back(room.line(id).points.value_or(-1));
  EXPECT_THAT(points, ElementsAre(2.0 / 3, 1, 0, 1.0 / 3));
  EXPECT_TRUE(room.standings().over);
}

TEST(Rounds, ApartWithATimeLimitGoesByScoreAndATieIsWorthHalf) {
  Class room{"seating=apart time_limit_ms=60000", 3};
  room.start();
  room.take(room.pupils[0]);
  room.wait(5s);
  room.take(room.pupils[1]);
  room.wait(1min);
  EXPECT_EQ(room.line(room.pupils[0]).points, 0.75);
  EXPECT_EQ(room.line(room.pupils[1]).points, 0.75);
}

TEST(Rounds, ApartATimeLeavesOutTheLag) {
  Class room{"seating=apart", 2};
  room.set_lag(room.pupils[1], 150ms);
  room.start();
  room.wait(5s);
  room.take(room.pupils[0]);
  room.wait(100ms);
  room.take(room.pupils[1]);
  EXPECT_EQ(room.line(room.pupils[1]).points, 1);
}

TEST(Rounds, ALatecomersTableIsPausedWithTheOthers) {
  Class room{"seating=apart", 2};
  room.start();
  ASSERT_EQ(room.ask(room.teacher, Pause{}), "ok");
  EXPECT_EQ(room.seen_by(room.join("Late")).phase, Phase::paused);
}

TEST(Rounds, PointsAddUpLikeMeetsLikeAndCompanyIsNotRepeated) {
  Class room{"seating=groups group_size=2 rounds=3", 4};
  std::set<std::set<PlayerId>> pairs;
  for (int round = 1; round <= 3; ++round) {
    const auto promised = room.line(room.pupils[0]).next_table;
    EXPECT_EQ(room.ask(room.pupils[0], Start{}), "not_host");
    room.start();
    EXPECT_EQ(room.seen_by(room.pupils[0]).table_number, promised);
    for (const PlayerId id : room.pupils) {
      pairs.insert({room.seen_by(id).players.at(0).id, room.seen_by(id).players.at(1).id});
      room.take(id);
    }
    EXPECT_EQ(room.standings().round, round);
    EXPECT_EQ(room.standings().over, round == 3);
  }
  EXPECT_EQ(pairs.size(), 6);
  for (int i = 0; i < 4; ++i) EXPECT_EQ(room.line(room.pupils[i]).points, 3 - i);
  EXPECT_THAT(rounds_csv({room.rounds.rbegin(), room.rounds.rend()}, room.room().roster()),
              testing::HasSubstr("\r\ntotal,,1,\"Pupil 0\",,3,18,18,0\r\n"));
  room.start();
  EXPECT_EQ(room.standings().round, 1);
  EXPECT_EQ(room.line(room.pupils[0]).points, 0);
}

TEST(Rounds, TheFirstRoundIsSeatedByRating) {
  Class room{"seating=groups group_size=2", 0};
  for (const int rating : {1500, 900, 1400, 800}) {
    room.pupils.push_back(room.admit({.name = std::to_string(rating),
                                      .forms = {{Variant::puzzle, {.rating = rating}}}})
                              .value());
  }
  room.start();
  EXPECT_NE(room.seen_by(room.pupils[0]).find(room.pupils[2]), nullptr);
}

TEST(Rounds, ABreakStartsTheNextRoundEvenAcrossARestart) {
  Class room{"seating=apart rounds=2 break_ms=5000", 1};
  room.start();
  room.take(room.pupils[0]);
  room.restart(1min);
  room.join("Pupil 0");
  room.wait(4999ms);
  EXPECT_EQ(room.seen_by(room.pupils[0]).phase, Phase::over);
  room.wait(1ms);
  room.take(room.pupils[0]);
  room.wait(1h);
  EXPECT_EQ(room.rounds.size(), 2);
  EXPECT_EQ(room.seen_by(room.pupils[0]).phase, Phase::over);
}

TEST(Rounds, ATableWhosePlayersHaveGoneHoldsUpARoundForAMinuteAtMost) {
  Class room{"seating=apart", 3};
  room.start();
  room.drop(room.pupils[1]);
  room.wait(5min);
  room.join("Pupil 1");
  room.take(room.pupils[1]);
  room.drop(room.pupils[2]);
  room.take(room.pupils[0]);
  room.wait(59999ms);
  EXPECT_TRUE(room.rounds.empty());
  room.wait(1ms);
  EXPECT_EQ(room.rounds.at(0).lines.size(), 3);
}

TEST(Rounds, ALatecomerPlaysAtOnceApartAndOtherwiseInTheNextRound) {
  Class apart{"seating=apart", 1};
  const PlayerId watcher = apart.join("Eve", true);
  apart.start();
  EXPECT_EQ(apart.seen_by(apart.join("Late")).unranked, std::nullopt);
  apart.ask(watcher, Watch{false});
  EXPECT_EQ(apart.seen_by(watcher).unranked, Unranked::watched);
  EXPECT_EQ(apart.table_sizes().size(), 3);

  Class groups{"seating=groups rounds=2", 2};
  groups.start();
  const PlayerId late = groups.join("Late");
  EXPECT_EQ(groups.claim(late, groups.set()), "no_table");
  groups.take(groups.pupils[0]);
  groups.start();
  EXPECT_THAT(groups.table_sizes(), ElementsAre(3));
}

TEST(Rounds, TeamsAreEvenCanBeChangedAndHaveTheirMembersMean) {
  Class room{"seating=apart teams=2", 3};
  EXPECT_EQ(room.line(room.pupils[2]).team, 1);
  EXPECT_EQ(room.ask(room.teacher, SetTeam{room.pupils[2], 3}), "no_such_team");
  room.ask(room.teacher, SetTeam{room.pupils[2], 2});
  room.start();
  for (const PlayerId id : room.pupils) {
    room.wait(1s);
    room.take(id);
  }
  const auto& teams = room.standings().teams;
  EXPECT_EQ(teams.at(0).points, 1);
  EXPECT_EQ(teams.at(1).points, 0.25);
}

TEST(Rounds, HiddenScoresStayHiddenInTheStandingsOrderAndAll) {
  Class room{"seating=apart hide_scores=true", 2};
  room.start();
  room.take(room.pupils[1], 2);
  EXPECT_EQ(room.standings().players.at(0).id, room.pupils[1]);
  const Standings& hidden = room.standings(room.pupils[0]);
  EXPECT_EQ(hidden.players.at(0).id, room.pupils[0]);
  EXPECT_FALSE(hidden.players[1].sets || hidden.players[1].place || hidden.tables.at(1).done);
}

TEST(Rounds, SeveralTablesHaveALimitOfTheirOwn) {
  Class room{"seating=groups", 101};
  EXPECT_EQ(room.configure(room.teacher, "seating=together"), "room_full");
}

}  // namespace
}  // namespace tercet::test
