// Rooms with several tables, whose people come late, drop, meddle and outlive their server. It
// plays one contest for every ten games that SIMULATION_GAMES asks for.

#include <numeric>

#include "tests/rigs/room_rig.hpp"
#include "tests/simulation/auditor.hpp"
#include "tests/simulation/whims.hpp"

namespace tercet::test {
namespace {

class Contest {
 public:
  explicit Contest(std::uint64_t seed) : random_(seed), people_(2 + random_.below(10)) {
    const PlayerId maker = people_.front().emplace(rig_.join("0"));
    SettingsChange change = any_settings(random_);
    change.values.seating = random_.one_in(2) ? Seating::apart : Seating::groups;
    change.values.group_size = 2 + static_cast<int>(random_.below(3));
    change.values.rounds = 1 + static_cast<int>(random_.below(3));
    change.values.break_time = random_.one_in(2) ? 5s : 0s;
    change.values.teams = random_.one_in(3) ? 2 : 0;
    change.values.first_to = 4;
    require(rig_.ask(maker, command::Configure{change}) == "ok", "the settings fit");
  }

  void run() {
    for (int steps = 0; rig_.room().running() ||
                        rig_.room().charter().rounds_played < rig_.room().settings().rounds;
         ++steps) {
      require(steps < 20'000, "every contest ends");
      rig_.wait(Millis{random_.below(600)});
      act(random_.below(people_.size()), steps < 300);
      for (; posts_checked_ < rig_.posts.size(); ++posts_checked_)
        check(rig_.posts[posts_checked_]);
      for (; rounds_checked_ < rig_.rounds.size(); ++rounds_checked_)
        check(rig_.rounds[rounds_checked_]);
      check_seats();
    }
  }

 private:
  void act(std::size_t index, bool meddling) {
    std::optional<PlayerId>& me = people_[index];
    if (!me || !rig_.room().roster().at(*me).connected) {
      const auto admitted = rig_.knock(std::to_string(index), meddling && random_.one_in(8));
      if (admitted) me = *admitted;
      return;
    }
    if (meddling && random_.one_in(40)) return rig_.drop(*me);
    if (meddling && random_.one_in(200)) return restart();
    const auto& state = rig_.last<State>(*me);
    Command command =
        meddling && random_.one_in(5) ? whimsical(state, random_) : sensible(state, *me, random_);
    if (!meddling && rig_.room().phase() == Phase::paused) command = command::Resume{};
    if (!meddling && !rig_.room().roster().at(*me).seated()) command = command::Watch{false};
    if (!std::holds_alternative<command::Configure>(command)) rig_.send(*me, command, state.seq);
  }

  void restart() {
    Room before = rig_.room();
    rig_.restart(1s);
    require(pack_room(rig_.store.stored.unpack()) ==
                pack_room(before, {.whole = true}, {rig_.now - 1s, rig_.now - 1s}),
            "the snapshot and the changes add up to the room");
    seqs_.clear();
  }

  void check(const Outgoing& post) {
    const auto* state = std::get_if<State>(std::get_if<Message>(&post.content));
    if (state == nullptr || std::holds_alternative<PlayerId>(post.to)) return;
    for (const auto& [id, member] : rig_.room().roster().members()) {
      if (is_for(post, id))
        require(std::exchange(seqs_[id], state->seq) < state->seq, "seq rises for each client");
    }
  }

  void check(const PastRound& round) {
    const Settings& settings = rig_.room().settings();
    std::map<std::size_t, std::vector<double>> rivals;
    std::set<PlayerId> players;
    for (const RoundLine& line : round.lines) {
      require(players.insert(line.id).second, "nobody is seated twice");
      require(line.points >= 0 && line.points <= 1, "points are a share");
      rivals[settings.seating == Seating::apart ? 0 : line.table].push_back(line.points);
    }
    for (const auto& [table, points] : rivals) {
      const double sum = std::accumulate(points.begin(), points.end(), 0.0);
      require(points.size() == 1 || std::abs(sum - static_cast<double>(points.size()) / 2) < 1e-9,
              "each pair of rivals shares one win");
    }
  }

  void check_seats() const {
    const std::vector<Game>& games = rig_.room().games();
    std::set<PlayerId> seated;
    for (std::size_t table = 0; table < games.size(); ++table) {
      const GameData& game = games[table].data();
      require(game.setup.settings.deck == games.front().data().setup.settings.deck,
              "all tables have one deal");
      require(game.participants.size() <=
                  static_cast<std::size_t>(std::max(game.setup.settings.group_size, 3)),
              "no group is too large");
      for (const Participant& each : game.participants) {
        require(seated.insert(each.id).second, "nobody has two tables");
        if (games[table].over() || each.bot || !rig_.room().roster().at(each.id).connected)
          continue;
        require(rig_.last<State>(each.id).table_number == table + 1,
                "a player sees their own table until it is over");
      }
    }
  }

  Seeded random_;
  RoomRig rig_{"", {}};
  std::vector<std::optional<PlayerId>> people_;
  std::map<PlayerId, Seq> seqs_;
  std::size_t posts_checked_ = 0;
  std::size_t rounds_checked_ = 0;
};

TEST(Simulation, RoundsKeepTheLawsOfSeatingAndPoints) {
  const std::uint64_t first = setting("SIMULATION_SEED", 1);
  for (std::uint64_t seed = first; seed < first + setting("SIMULATION_GAMES", 1000) / 10; ++seed) {
    try {
      Contest{seed}.run();
    } catch (const std::exception& broken) {
      FAIL() << "broken: " << broken.what() << ". Repeat with SIMULATION_SEED=" << seed;
    }
  }
}

}  // namespace
}  // namespace tercet::test
