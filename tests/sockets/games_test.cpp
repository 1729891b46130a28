// Whole games over real sockets, against the real server on several threads. A sanitizer's finding
// in the server shows as its exit status.

#include <csignal>
#include <deque>

#include "client/link/link.hpp"
#include "common/wire.hpp"
#include "tests/rigs/room_rig.hpp"
#include "tests/rigs/scratch.hpp"
#include "tests/sockets/process.hpp"

namespace tercet::test {
namespace {

struct Client {
  std::unique_ptr<Link> link;
  PlayerId id{};
  State state;
  std::vector<Reply> replies;
  int welcomes = 0;
};

class Sockets : public testing::Test {
 protected:
  Sockets() {
    start_server("127.0.0.1:0");
    loop.after(2min, [this] {
      gave_up = true;
      loop.stop();
    });
  }

  void TearDown() override { EXPECT_EQ(server->finish(SIGTERM), 0); }

  void start_server(const std::string& listen) {
    server = std::make_unique<Process>(
        std::vector<std::string>{"tercet-server", "--listen", listen, "--data", scratch.directory,
                                 "--threads", "3", "--no-rate-limits", "--log-level", "warn"});
    const std::string line = server->read_line();
    address = ServerAddress::parse(line.substr(line.find("http://")));
  }

  Client& join(const std::string& room, std::string_view settings) {
    Client& client = clients.emplace_back();
    const auto on_message = [&](const Message& message) {
      if (const auto* state = std::get_if<State>(&message)) client.state = *state;
      if (const auto* reply = std::get_if<Reply>(&message)) client.replies.push_back(*reply);
      if (const auto* welcome = std::get_if<Welcome>(&message)) {
        client.id = welcome->player;
        ++client.welcomes;
      }
      loop.stop();
    };
    address.room = room;
    constexpr auto variants = names_of(Variant{});
    client.link = std::make_unique<Link>(
        loop, address,
        command::Join{.name = "Ada",
                      .create = settings_of(settings),
                      .variants = std::vector<std::string>(variants.begin(), variants.end())},
        Link::Handlers{on_message, [] {},
                       [](const Refusal& why) { ADD_FAILURE() << why.message; }});
    until([&] { return client.state.seq != Seq{}; });
    return client;
  }

  void until(const std::function<bool()>& done) {
    while (!done()) {
      if (gave_up) throw std::runtime_error("the server did not answer");
      loop.run();
    }
  }

  Reply ask(Client& client, Command command) {
    client.replies.clear();
    client.link->send(std::move(command));
    until([&] { return !client.replies.empty(); });
    return client.replies.front();
  }

  void take_a_set(Client& client) {
    const auto matches = claimable(client.state, 1);
    EXPECT_FALSE(
        ask(client, matches.empty() ? Command{command::NoSet{}} : command::Claim{matches[0]})
            .refusal);
  }

  Scratch scratch;
  std::unique_ptr<Process> server;
  ServerAddress address;
  Loop loop;
  std::deque<Client> clients;
  bool gave_up = false;
};

TEST_F(Sockets, OfEightClientsGoingForTheSameSetExactlyOneGetsItEachTime) {
  for (int i = 0; i < 8; ++i) join("race", "more_cards=auto");
  ask(clients[0], command::Start{});
  int sets = 0;
  for (const State& state = clients[0].state; state.phase == Phase::playing; ++sets) {
    const command::Claim claim{claimable(state, 1).at(0)};
    for (Client& client : clients) {
      client.replies.clear();
      client.link->send(claim);
    }
    int winners = 0;
    for (Client& client : clients) {
      until([&] { return !client.replies.empty(); });
      const auto& refusal = client.replies[0].refusal;
      winners += refusal ? 0 : 1;
      EXPECT_TRUE(!refusal || refusal->code == Code::too_late);
    }
    ASSERT_EQ(winners, 1);
  }
  int total = 0;
  for (const Player& player : clients[0].state.players) total += player.score.value_or(0);
  EXPECT_EQ(total, sets);
  for (const Client& client : clients) {
    EXPECT_EQ(write_message(client.state), write_message(clients[0].state));
  }
}

TEST_F(Sockets, EveryVariantIsPlayedToItsEndInRoomsSideBySide) {
  for (const std::string_view variant : names_of(Variant{})) {
    ask(join(std::string{variant}, "rules=settle level=tutorial variant=" + std::string{variant}),
        command::Start{});
  }
  for (int round = 0; round < 200; ++round) {
    for (Client& client : clients) {
      if (client.state.phase == Phase::playing) take_a_set(client);
    }
  }
  for (const Client& client : clients) {
    EXPECT_THAT(client.state.winners, testing::ElementsAre(client.id));
  }
}

TEST_F(Sockets, AClientFindsItsGameAgainAfterAStopAndAfterAKill) {
  Client& ada = join("club", "more_cards=auto");
  ask(ada, command::Start{});
  for (const int signal : {SIGTERM, SIGKILL}) {
    take_a_set(ada);
    const State before = ada.state;
    EXPECT_EQ(server->finish(signal), signal == SIGTERM ? 0 : -1);
    start_server(address.authority());
    until([&] { return ada.state.seq > before.seq; });
    EXPECT_EQ(ada.state.table, before.table);
    EXPECT_EQ(ada.state.players.at(0).score, before.players.at(0).score);
  }
  EXPECT_EQ(ada.welcomes, 3);
}

TEST_F(Sockets, TheLoadGeneratorFindsNoErrorWithPlayersComingAndGoing) {
  Process load{{"tercet-load", address.authority(), "--rooms", "12", "--spectators", "1", "--rate",
                "400", "--churn", "20", "--rest", "0", "--duration", "2", "--json"}};
  EXPECT_THAT(load.read_line(), testing::AllOf(testing::HasSubstr("\"claims\":800,"),
                                               testing::HasSubstr("\"errors\":0,")));
  EXPECT_EQ(load.finish(), 0);
}

}  // namespace
}  // namespace tercet::test
