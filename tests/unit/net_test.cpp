#include <functional>
#include <map>
#include <stdexcept>
#include <utility>
#include <variant>
#include "server/cli/config_file.hpp"
#include "server/http/routes.hpp"
#include "server/net/address.hpp"
#include "server/net/address_limits.hpp"
#include "server/net/ping_tracker.hpp"
#include "server/net/workload.hpp"
#include "server/records/csv.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace std::string_literals;

Ip ip(std::string_view text) { return parse_ip(text).value_or(Ip{}); }

TEST(Address, ForwardedAddressesCountOnlyAsFarAsTrustedProxiesWroteThem) {
  const std::vector proxies{parse_network("10.0.0.0/9").value_or(Network{})};
  const auto client = [&](std::string_view peer, std::string_view header) {
    return client_of(ip(peer), header, proxies).to_string();
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, 192.0.2.2, 10.0.0.2"), "192.0.2.2");
  EXPECT_EQ(client("::ffff:10.0.0.1", "192.0.2.1, junk"), "10.0.0.1");
  EXPECT_EQ(group_of(ip("2001:db8::1")), group_of(ip("2001:db8::2")));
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

struct Addresses : testing::Test {
  Instant now = the_start;
  AddressLimits address_limits{{}, [this] { return now; }};
};

TEST_F(Addresses, ASchoolCanHave600ConnectionsAndMake100RoomsAtOnce) {
  std::vector<AddressLimits::Pass> passes(600);
  for (auto& pass : passes)
    pass = address_limits.enter("school", AddressLimits::Use::socket).value();
  address_limits.tidy();
  EXPECT_FALSE(address_limits.enter("school", AddressLimits::Use::socket));
  EXPECT_TRUE(address_limits.enter("home", AddressLimits::Use::socket));
  passes.pop_back();
  EXPECT_TRUE(address_limits.enter("school", AddressLimits::Use::socket));
  for (int room = 0; room < 100; ++room) ASSERT_TRUE(address_limits.allow_new_room("school"));
  EXPECT_EQ(address_limits.allow_new_room("school").error().retry, 600ms);
  now += 600ms;
  EXPECT_TRUE(address_limits.allow_new_room("school"));
}

TEST_F(Addresses, AnAddressThatHasStoredItsShareWaits) {
  address_limits.note_stored("script", 150'000'000);
  address_limits.tidy();
  EXPECT_TRUE(address_limits.allow_storing("school"));
  now += 29min;
  EXPECT_FALSE(address_limits.allow_storing("script"));
  now += 2min;
  EXPECT_TRUE(address_limits.allow_storing("script"));
}

TEST_F(Addresses, OnlyWrongGuessesCount) {
  for (int guess = 0; guess < 100; ++guess) {
    ASSERT_TRUE(address_limits.allow_guess("school") && address_limits.allow_guess("school"));
    address_limits.note_wrong_guess("school");
  }
  EXPECT_FALSE(address_limits.allow_guess("school"));
}

/// A link, measured as a connection would measure it.
struct Measured {
  PingTracker tracker{the_start};
  Instant now = the_start;
  RoundTrip trip;
  bool rush = false;

  /// Gives the number of pings.
  int run(Millis time, const std::function<Millis()>& round_trip) {
    int pings = 0;
    for (const Instant until = now + time; now < until;) {
      if (!tracker.is_due(now, 10s, rush)) {
        now += 10ms;
        continue;
      }
      const std::string mark{tracker.send(now)};
      EXPECT_FALSE(tracker.answer("forged", now, rush));
      trip = tracker.answer(mark, now += round_trip(), rush).value_or(RoundTrip{});
      ++pings;
    }
    return pings;
  }
};

TEST(PingTracker, ASteadyLinkIsMeasuredRarelyAndAnUnsteadyOneOften) {
  Measured steady;
  EXPECT_EQ(steady.run(10s, [] { return 40ms; }), 7);
  EXPECT_EQ(steady.run(100s, [] { return 40ms; }), 10);
  Measured wifi;
  Seeded random;
  const auto jittery = [&] { return Millis{10 + random.below(60)}; };
  EXPECT_GE(wifi.run(1s, jittery), 12);
  EXPECT_GE(wifi.run(100s, jittery), 95);
  EXPECT_GT(wifi.trip.longest - wifi.trip.least, 30ms);
}

TEST(PingTracker, ALinkThatHasChangedIsMeasuredAfreshOnOneDoubt) {
  Measured link;
  link.run(1min, [] { return 10ms; });
  link.tracker.doubt();
  EXPECT_EQ(link.run(100ms, [] { return 10ms; }), 1) << "a liar costs one ping";
  link.tracker.doubt();
  link.run(1ms, [] { return 150ms; });
  EXPECT_EQ(link.trip.longest, 150ms) << "the very next claim must have its credit";
  link.run(2s, [] { return 150ms; });
  EXPECT_EQ(link.trip, (RoundTrip{150ms, 150ms}));
}

TEST(PingTracker, AReaderIsBehindUntilAPongShowsThatItHasRead) {
  Measured link;
  link.run(1s, [] { return 10ms; });
  link.tracker.note_written(30'000);
  ASSERT_TRUE(link.tracker.is_due(link.now, 10s, false));
  const std::string mark{link.tracker.send(link.now)};
  EXPECT_FALSE(link.tracker.is_behind(link.now + 100ms));
  EXPECT_TRUE(link.tracker.is_behind(link.now + 500ms));
  link.tracker.answer(mark, link.now += 1s, false);
  EXPECT_FALSE(link.tracker.is_behind(link.now));
  link.tracker.note_written(60'000);
  EXPECT_TRUE(link.tracker.is_behind(link.now));
}

TEST(PingTracker, ASlowStartThatLastsSecondsIsNotTakenForDistance) {
  for (const Millis rush : {300ms, 1000ms, 3000ms, 7000ms}) {
    Measured link;
    link.run(2 * rush + 1s, [&] { return link.now < the_start + rush ? 60ms : 20ms; });
    EXPECT_EQ(link.trip.least, 20ms) << rush.count();
  }
}

TEST(PingTracker, ClaimsAreHeldNoLongerThanOneBusyMomentLasts) {
  for (const Millis lasts : {30ms, 100ms, 1000ms, 2000ms}) {
    Measured link;
    link.run(1min, [] { return 0ms; });
    std::optional<Instant> ends;
    const auto answer = [&] {
      ends = ends.value_or(link.now + lasts);
      return link.now < ends ? 20ms : 0ms;
    };
    while (!ends) link.run(10ms, answer);
    link.run(lasts + 300ms, answer);
    EXPECT_EQ(link.trip.reach(), 0ms) << lasts.count();
  }
}

TEST(PingTracker, ClaimsAreNotHeldForASlowStartOnceItIsOver) {
  Measured link;
  link.run(3s, [&] { return link.now < the_start + 600ms ? 150ms : 0ms; });
  EXPECT_EQ(link.trip.reach(), 0ms);
}

TEST(PingTracker, TheTimeToReadALongMessageIsNotTakenForLag) {
  Measured link;
  link.run(1min, [] { return 1ms; });
  for (const Millis reading : {40ms, 1ms, 60ms, 1ms, 50ms}) {
    link.tracker.note_written(30'000);
    EXPECT_EQ(link.run(500ms, [&] { return reading; }), 1);
    EXPECT_EQ(link.trip.reach(), 1ms);
  }
}

TEST(PingTracker, OneLateAnswerIsIgnoredAndASecondLaterOnIsNot) {
  Measured link;
  link.run(1min, [] { return 10ms; });
  int late = 1;
  const auto answer = [&] { return late-- > 0 ? 90ms : 10ms; };
  EXPECT_EQ(link.run(10s, answer), 2) << "it is checked at once";
  EXPECT_EQ(link.trip, (RoundTrip{10ms, 10ms}));
  late = 1;
  link.run(10s, answer);
  EXPECT_EQ(link.trip, (RoundTrip{10ms, 90ms}));
}

TEST(PingTracker, ARushOfNewcomersIsNotTakenForDistanceButADoubtIsStillAnswered) {
  Measured link{.rush = true};
  EXPECT_EQ(link.run(15s, [] { return 200ms; }), 1) << "a dead link must still be noticed";
  link.rush = false;
  EXPECT_EQ(link.run(5s, [] { return 1ms; }), 1);
  EXPECT_EQ(link.trip, (RoundTrip{1ms, 1ms}));
  link.rush = true;
  link.tracker.doubt();
  link.run(2s, [] { return 150ms; });
  EXPECT_EQ(link.trip, (RoundTrip{150ms, 150ms}));
}

TEST(PingTracker, ALinkThatWasFirstMeasuredJustBeforeACrowdIsMeasuredAgainOnce) {
  const auto after_a_crowd_at = [](Millis age) {
    Measured link;
    link.run(age, [count = 0]() mutable { return ++count % 2 == 0 ? 80ms : 30ms; });
    link.tracker.forget_if_first_of_crowd(the_start + age);
    link.run(5s, [] { return 30ms; });
    return link;
  };
  EXPECT_EQ(after_a_crowd_at(5s).trip.longest, 80ms);
  Measured link = after_a_crowd_at(500ms);
  EXPECT_EQ(link.trip, (RoundTrip{30ms, 30ms}));
  link.tracker.forget_if_first_of_crowd(the_start + 500ms);
  EXPECT_FALSE(link.tracker.is_due(link.now, 10s, false));
}

TEST(Workload, ALongTurnMayHaveDelayedOnlyItsOwnPingsAndThePongsThatWaitedForIt) {
  Workload workload;
  workload.note_turn(the_start, the_start + 5ms);
  EXPECT_FALSE(workload.may_have_delayed(the_start, the_start + 6ms));
  workload.note_turn(the_start + 10ms, the_start + 35ms);
  EXPECT_TRUE(workload.may_have_delayed(the_start, the_start + 40ms));
  EXPECT_TRUE(workload.may_have_delayed(the_start + 10ms, the_start + 200ms));
  EXPECT_FALSE(workload.may_have_delayed(the_start, the_start + 200ms)) << "a far player's";
}

TEST(Workload, ARushIsMoreThanAHundredNewcomersAtOnceAndSoonEnds) {
  Workload workload;
  for (int count = 0; count < 100; ++count) workload.note_newcomer(the_start);
  EXPECT_FALSE(workload.is_rushed(the_start));
  workload.note_newcomer(the_start);
  workload.note_newcomer(the_start + 1ms);
  EXPECT_EQ(workload.crowd_came(), the_start);
  EXPECT_TRUE(workload.may_have_delayed(the_start, the_start + 500ms));
  EXPECT_FALSE(workload.may_have_delayed(the_start, the_start + 501ms));
}

TEST(PingTracker, ASilentConnectionIsNoticedWithinThirtySeconds) {
  const NetLimits limits;
  PingTracker tracker{the_start};
  Instant now = the_start;
  tracker.answer(std::string{tracker.send(now)}, now, false);
  for (; tracker.silence(now) <= limits.pong_timeout && now < the_start + 1min; now += 1s) {
    if (tracker.is_due(now, limits.ping_interval, false)) tracker.send(now);
  }
  EXPECT_LT(now - the_start, 30s);
}

struct Routes : testing::Test {
  Metrics metrics;
  Site site{{.urls = {"https://play.example"}}, {"https://friend.example:443/"}, Assets{}, metrics};

  /// The room, or else the status.
  [[nodiscard]] std::string socket(const std::string& target,
                                   const std::string& origin = "") const {
    HttpRequest request{"GET", target, {{"host", "here.test:8080"}}, true};
    if (!origin.empty()) request.headers["origin"] = origin;
    const Route route = tercet::route(site, request);
    if (const auto* room = std::get_if<ToRoom>(&route)) return room->name;
    return std::to_string(static_cast<int>(std::get<HttpResponse>(route).status));
  }
};

TEST_F(Routes, EverySpellingOfARoomIsThatRoom) {
  for (const char* target :
       {"/v1/rooms/club", "/v1/rooms/CLUB/", "/v1/rooms/cl%75b?x=[1|2]",
        "http://here.test/v1/rooms/club", "/v1/rooms/club?#", "/v1/rooms/club?#a&b&c"}) {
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
  for (const char* origin : {"http://here.test", "null", "http://here.test:8080.evil.test",
                             "https://play.example.evil.test", "http://friend.example"}) {
    EXPECT_EQ(socket("//%761/rooms/club", origin), "403") << origin;
  }
}

TEST_F(Routes, ALinkAsPeoplePasteItLeadsToItsRoom) {
  for (const char* target :
       {"/R/my-club?watch", "/r/My-Club.?watch", "/r/my-club)?watch", "/r/my%20club?watch"}) {
    const auto response = std::get<HttpResponse>(route(site, {"GET", target}));
    EXPECT_THAT(response.headers, testing::Contains(testing::Pair("Location", "/r/my-club?watch")))
        << target;
  }
}

TEST_F(Routes, GzipIsSentOnlyToThoseWhoWantIt) {
  const std::map<std::string, bool> wants{
      {"gzip, br", true},  {"br, GZIP;q=0.5", true},    {"*", true},
      {"gzip;q=0", false}, {"*, gzip; q=0.000", false}, {"br", false}};
  for (const auto& [header, wanted] : wants) {
    const auto response =
        std::get<HttpResponse>(route(site, {"GET", "/", {{"accept-encoding", header}}}));
    EXPECT_EQ(response.body.starts_with('<'), !wanted) << header;
  }
}

TEST(Csv, ANameStaysText) {
  EXPECT_EQ(csv_text("a;=1+1; @b;c"), "\"a;'=1+1;' @b;c\"");
  EXPECT_EQ(csv_text("2Pac"), "\"2Pac\"");
  EXPECT_EQ(csv_text("=1+1"), "\"'=1+1\"");
  EXPECT_EQ(csv_text("007"), "\"'007\"");
  EXPECT_EQ(csv_text("Ada \"A\", B"), "\"Ada \"\"A\"\", B\"");
}

TEST(Config, AValueIsTakenAsItIsWritten) {
  for (const auto& [text, value] : {std::pair{"password = my #1 club", "my #1 club"},
                                    {R"(password = "my #1 club" # ours)", "my #1 club"},
                                    {"password = say “hi”", "say “hi”"},
                                    {"data = a#b ; where", "a#b"}}) {
    EXPECT_EQ(parse_config(text).at(0).value, value);
  }
  for (const std::string& text :
       {"data = “a b”"s, "data = \"a b"s, "data = caf\xE9"s, "d\0a\0t\0a\0=\0"s})
    EXPECT_THROW(parse_config(text), std::runtime_error) << text;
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
