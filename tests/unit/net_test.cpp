#include "server/cli/config_file.hpp"
#include "server/http/routes.hpp"
#include "server/net/address.hpp"
#include "server/net/gate.hpp"
#include "server/net/pulse.hpp"
#include "tests/rigs/parlour.hpp"

namespace tercet::test {
namespace {

Ip ip(std::string_view text) { return Ip::parse(text).value_or(Ip{}); }

TEST(Address, ForwardedAddressesCountOnlyAsFarAsTrustedProxiesWroteThem) {
  const std::vector proxies{Network::parse("10.0.0.0/9").value_or(Network{})};
  const auto client = [&](std::string_view peer, std::string_view header) {
    return client_of(ip(peer), header, proxies).text();
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, 192.0.2.2, 10.0.0.2"), "192.0.2.2");
  EXPECT_EQ(client("::ffff:10.0.0.1", "192.0.2.1, junk"), "10.0.0.1");
  EXPECT_EQ(ip("2001:db8::1").group(), ip("2001:db8::2").group());
}

TEST(Address, TheLanAddressIsTheOneThatAPhoneCouldReach) {
  std::vector<Interface> found{
      {"lo", ip("127.0.0.1")}, {"eth0", ip("fe80::1")}, {"eth1", ip("169.254.1.1")}};
  EXPECT_FALSE(choose_lan_address(found));
  for (const Interface& better : std::vector<Interface>{{"docker0", ip("172.17.0.1")},
                                                        {"eth0", ip("2001:db8::1")},
                                                        {"eth0", ip("192.0.2.1")},
                                                        {"eth0", ip("10.1.1.1")},
                                                        {"wlan0", ip("192.168.1.7")}}) {
    found.push_back(better);
    EXPECT_EQ(choose_lan_address(found), better.ip);
  }
}

TEST(Address, AnEndpointIsHostAndPort) {
  EXPECT_EQ(Endpoint::parse("[::1]:0").value_or(Endpoint{}).text(), "[::1]:0");
  EXPECT_EQ(Endpoint::parse("0.0.0.0:80").value_or(Endpoint{}).reachable().text(), "127.0.0.1:80");
  for (const char* bad : {"8080", "::1:80", "127.0.0.1:65536", "example:80"}) {
    EXPECT_FALSE(Endpoint::parse(bad)) << bad;
  }
}

TEST(Limits, ABurstIsAllowedAndThenTheRate) {
  Allowance allowance;
  const auto spendable = [&](Instant now) {
    int count = 0;
    while (allowance.spend({20, 1s, 60}, now)) ++count;
    return count;
  };
  EXPECT_EQ(spendable(the_start), 60);
  EXPECT_EQ(spendable(the_start + 1s), 20);
  EXPECT_EQ(spendable(the_start + 1h), 60);
}

TEST(Limits, ASchoolCanHave500ConnectionsAndMake100RoomsAtOnce) {
  Gate gate{{}};
  std::vector<Gate::Pass> passes(500);
  for (auto& pass : passes) pass = std::get<Gate::Pass>(gate.enter("school", Gate::Use::socket));
  gate.tidy(the_start);
  EXPECT_TRUE(std::holds_alternative<Refusal>(gate.enter("school", Gate::Use::socket)));
  EXPECT_TRUE(std::holds_alternative<Gate::Pass>(gate.enter("home", Gate::Use::socket)));
  passes.pop_back();
  EXPECT_TRUE(std::holds_alternative<Gate::Pass>(gate.enter("school", Gate::Use::socket)));
  for (int room = 0; room < 100; ++room) ASSERT_FALSE(gate.refuses_new_room("school", the_start));
  EXPECT_TRUE(gate.refuses_new_room("school", the_start));
  EXPECT_FALSE(gate.refuses_new_room("school", the_start + 600ms));
}

TEST(Pulse, LagIsARecentMinimumOfAnsweredPings) {
  Pulse pulse;
  Instant now = the_start;
  const auto round_trip = [&](Millis time) {
    const std::string mark{pulse.send(now)};
    EXPECT_FALSE(pulse.answer("forged", now));
    return pulse.answer(mark, now += time);
  };
  EXPECT_EQ(round_trip(30ms), 30ms);
  for (int i = 0; i < 5; ++i) EXPECT_EQ(round_trip(90ms), 30ms);
  EXPECT_EQ(round_trip(100ms), 90ms);
}

TEST(Pulse, AClientThatWasBusyWhenItJoinedIsSoonMeasuredAgain) {
  Pulse pulse;
  Instant now = the_start;
  while (pulse.is_due(now, 10s)) {
    const std::string mark{pulse.send(now)};
    pulse.answer(mark, now += 80ms);
  }
  EXPECT_EQ(now - the_start, 3 * 80ms);
  ASSERT_TRUE(pulse.is_due(now += 1s, 10s));
  const std::string mark{pulse.send(now)};
  EXPECT_EQ(pulse.answer(mark, now += 1ms), 1ms);
  EXPECT_FALSE(pulse.is_due(now + 9s, 10s));
}

TEST(Pulse, ARushThatLastsSecondsIsNotTakenForDistance) {
  for (const Millis rush : {1s, 3s, 7s}) {
    Pulse pulse;
    std::optional<Millis> lag;
    for (Instant now = the_start; now < the_start + 2 * rush + 1s; now += 10ms) {
      if (!pulse.is_due(now, 10s)) continue;
      const std::string mark{pulse.send(now)};
      lag = pulse.answer(mark, now += now < the_start + rush ? 60ms : 20ms);
    }
    EXPECT_EQ(lag, 20ms) << rush.count();
  }
}

TEST(Pulse, ASilentConnectionIsNoticedWithinThirtySeconds) {
  const NetLimits limits;
  Pulse pulse;
  Instant now = the_start;
  pulse.answer(std::string{pulse.send(now)}, now);
  for (; !pulse.is_dead(now, limits.pong_timeout) && now < the_start + 1min; now += 1s) {
    if (pulse.is_due(now, limits.ping_interval)) pulse.send(now);
  }
  EXPECT_LT(now - the_start, 30s);
}

struct Routes : testing::Test {
  Metrics metrics;
  Site site{{"https://play.example"}, {"https://friend.example:443/"}, Assets{}, metrics};

  /// The room, or else the status.
  [[nodiscard]] std::string socket(const std::string& target,
                                   const std::string& origin = "") const {
    HttpRequest request{"GET", target, {{"host", "here.test:8080"}}, true};
    if (!origin.empty()) request.headers["origin"] = origin;
    const Route route = site.route(request);
    if (const auto* room = std::get_if<ToRoom>(&route)) return room->name;
    return std::to_string(static_cast<int>(std::get<HttpResponse>(route).status));
  }
};

TEST_F(Routes, EverySpellingOfARoomIsThatRoom) {
  for (const char* target : {"/v1/rooms/club", "/v1/rooms/CLUB/", "/v1/rooms/cl%75b?x=1"}) {
    EXPECT_EQ(socket(target), "club");
  }
  EXPECT_EQ(socket("/v1/rooms/a%20b"), "400");
  EXPECT_EQ(socket("/app/../../etc/passwd"), "404");
}

TEST_F(Routes, OnlyOurOwnAndNamedOriginsGetIn) {
  for (const char* origin :
       {"http://here.test:8080", "https://play.example", "https://FRIEND.example"}) {
    EXPECT_EQ(socket("/v1/rooms/club", origin), "club") << origin;
  }
  for (const char* origin :
       {"http://here.test", "null", "https://play.example.evil.test", "http://friend.example"}) {
    EXPECT_EQ(socket("//%761/rooms/club", origin), "403") << origin;
  }
}

TEST(Csv, ANameStaysText) {
  EXPECT_EQ(api::csv_text("=1+1"), "\"'=1+1\"");
  EXPECT_EQ(api::csv_text("007"), "\"'007\"");
  EXPECT_EQ(api::csv_text("Ada \"A\", B"), "\"Ada \"\"A\"\", B\"");
}

TEST(Config, AFileFromWindowsReadsTheSame) {
  const auto lines =
      parse_config("\xEF\xBB\xBFLog_Level = warn # quiet\r\n\r\n# note\r\ndata=\"a # b\"\r\n");
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0].key + '=' + lines[0].value, "log-level=warn");
  EXPECT_EQ(lines[1].value, "a # b");
  EXPECT_EQ(lines[1].number, 4);
  EXPECT_THROW(parse_config("threads 2"), std::runtime_error);
}

}  // namespace
}  // namespace tercet::test
