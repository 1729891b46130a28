#include <fmt/format.h>

#include <set>

#include "client/console/card_art.hpp"
#include "client/console/hand.hpp"
#include "client/console/keys.hpp"
#include "client/console/layout.hpp"
#include "client/console/line_editor.hpp"
#include "client/console/news_log.hpp"
#include "client/console/words.hpp"
#include "client/link/server_address.hpp"
#include "server/rules/deck.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using testing::ElementsAre;

using namespace console;

TEST(Console, AllCardsOfEveryDeckLookDifferentInEveryFaceAndSizeWithOrWithoutColourAndUnicode) {
  for (const Variant variant : {Variant::mega, Variant::quad, Variant::dots}) {
    for (unsigned choice = 0; choice < 16; ++choice) {
      const Look look{static_cast<Face>(choice & 1U), (choice & 2U) != 0, (choice & 4U) != 0,
                      (choice & 8U) != 0 ? Point{15, 6} : least_card_size};
      std::set<std::string> pictures;
      for (const Card each : whole_deck(variant)) {
        const CardArt art = card_art(each, look);
        std::string text = art.top + art.bottom;
        for (const auto& [at, line, ink] : art.strokes) {
          text +=
              fmt::format("{},{} {} {}", at.x, at.y, line, look.colour ? static_cast<int>(ink) : 0);
          EXPECT_TRUE(at.x > 0 && at.y > 0 && at.y < look.size.y - 1);
        }
        EXPECT_TRUE(look.unicode ||
                    std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; }));
        pictures.insert(text);
      }
      EXPECT_EQ(pictures.size(), whole_deck(variant).size()) << name_of(variant) << choice;
    }
  }
}

TEST(Console, CardsGrowWithTheScreenAndAlwaysLeaveRoomForTheScoresAndTheNews) {
  for (const Point screen : {Point{80, 24}, {100, 30}, {200, 60}, {300, 24}, {80, 90}}) {
    for (const std::size_t slots : {7, 12, 16, 21}) {
      for (const bool chain : {false, true}) {
        const Layout layout{
            screen,
            {.table = Slots(slots), .chain = chain ? std::optional{Cards{}} : std::nullopt}};
        EXPECT_GE(layout.scores_right - layout.scores_left, 16);
        EXPECT_LE(layout.status_row, screen.y - 3);
        EXPECT_EQ(layout.key_under(layout.place_of('s')), 's');
      }
    }
  }
  EXPECT_GT(Layout({200, 60}, {.table = Slots(12)}).card.x,
            2 * Layout({80, 24}, {.table = Slots(12)}).card.x);
}

TEST(Console, CyrillicAndGreekKeysGoByTheirPositions) {
  EXPECT_EQ(by_position("ЙФя цыч Ь"), "qaz wsx m");
  EXPECT_EQ(by_position(";αζ ςσχ Μ"), "qaz wsx m");
  EXPECT_EQ(key_pressed("ש"), '\0');
}

TEST(Console, WordsFollowTheFace) {
  const Cards cards = cards_of("1020 1121 1221");
  EXPECT_EQ(card_words(cards[0], Face::classic), "two red solid diamonds");
  EXPECT_EQ(card_words(cards[1], Face::settle), "two yellow hashed triangles");
  EXPECT_EQ(why_not_a_match(cards, {Attribute::shading}, Face::classic),
            "two are striped, one is solid");
}

TEST(Console, ATieNamesAllWhoShareIt) {
  const State state{.result = Placings{{{PlayerId{1}, "Ada", 1}, {PlayerId{2}, "Bo", 1}}}};
  EXPECT_EQ(winner_words(state), "A tie: Ada and Bo share the win.");
}

TEST(Console, TheKeysLieLikeTheTable) {
  std::array<std::string, 3> rows;
  for (std::size_t slot = 0; slot < slot_keys.size(); ++slot) rows.at(slot % 3) += slot_keys[slot];
  EXPECT_THAT(rows, ElementsAre("qwertyu", "asdfghj", "zxcvbnm"));
}

TEST(Console, PicksOutlastAnUnrelatedSetAndANewcomerCannotBePickedAtOnce) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  const PlayerId bo = room.join("Bo");
  room.start();
  Hand hand;
  hand.picked = cards_of("0010 0011");
  const auto rival_takes = [&](std::string_view digits) {
    const State before = room.state();
    room.claim(bo, cards_of(digits));
    hand.follow(before, room.state(), ada, Moment{});
  };
  rival_takes("0000 0001 0002");
  EXPECT_EQ(hand.picked, cards_of("0010 0011"));
  EXPECT_TRUE(hand.is_fresh(card(12), Moment{100ms}));
  EXPECT_FALSE(hand.is_fresh(card(12), Moment{1s}) || hand.is_fresh(card(5), Moment{100ms}));
  rival_takes("0010 0011 0012");
  EXPECT_TRUE(hand.picked.empty());
  EXPECT_TRUE(hand.is_fresh(card(7), Moment{100ms}))
      << "it was meant to join the picks that are lost";
}

TEST(Console, ASecondPressOnTheLastCardOfOnesOwnSetPicksNothing) {
  RoomRig room;
  const PlayerId ada = room.join("Ada");
  room.start();
  const State before = room.state();
  room.claim(ada, cards_of("0002 0000 0001"));
  Hand hand;
  hand.follow(before, room.state(), ada, Moment{});
  EXPECT_TRUE(hand.is_fresh(card(13), Moment{100ms}));
  EXPECT_FALSE(hand.is_fresh(card(14), Moment{100ms}));
}

TEST(Console, ThePressesLeftOfASelectionThatRanOutStartNoOther) {
  RoomRig room{"rules=settle"};
  const PlayerId ada = room.join("Ada");
  room.start();
  Hand hand;
  hand.picked = cards_of("0000 0001");
  room.ask(ada, command::Select{hand.picked});
  const State before = room.state();
  room.wait(2500ms);
  hand.follow(before, room.state(), ada, Moment{});
  EXPECT_FALSE(Hand{hand}.takes_as_late(Moment{3s}));
  EXPECT_TRUE(hand.takes_as_late(Moment{800ms}));
  EXPECT_FALSE(hand.takes_as_late(Moment{900ms}));
}

TEST(Console, ALineIsEditedByWholeCharacters) {
  using enum Input::Kind;
  const std::vector<std::tuple<std::string, std::vector<Input::Kind>, std::string>> cases{
      {"ae\u0301", {backspace}, "a|"},
      {"a👩‍👩‍👧b", {left, left}, "a|👩‍👩‍👧b"},
      {"🇩🇪🇫🇷", {home, right}, "🇩🇪|🇫🇷"},
      {"李白", {home, erase, end, right}, "白|"},
      {"one two  ", {erase_word}, "one |"},
      {"one", {erase_word, erase_word, backspace, left}, "|"},
      {"abcd", {left, erase_to_start}, "|d"},
      {"abcd", {left, erase_to_end}, "abc|"},
      {"new", {up}, "second|"},
      {"new", {up, up, up}, "first|"},
      {"new", {up, down, down}, "new|"}};
  for (const auto& [typed, keys, expected] : cases) {
    LineEditor editor;
    for (const char* earlier : {"first", "second", "second", ""}) {
      editor.apply({text, earlier});
      editor.take();
    }
    editor.apply({text, typed});
    for (const Input::Kind key : keys) editor.apply({key});
    editor.apply({text, "|"});
    EXPECT_EQ(editor.text(), expected);
  }
}

TEST(Console, NewsOfTheGameLeavesChatOnTheScreenUntilItHasBeenRead) {
  NewsLog log;
  log.add({"hello", Tone::chat});
  for (const char* text : {"set one", "set two", "set three"}) log.add({text});
  const auto rows = [&](std::size_t height, Millis later) {
    std::string all;
    for (const News& row : log.rows(80, height, Moment{later})) all += row.text + ';';
    return all;
  };
  EXPECT_EQ(rows(3, 10s), "hello;set two;set three;");
  EXPECT_EQ(rows(1, 10s), "hello;");
  EXPECT_EQ(rows(3, 1min), "set one;set two;set three;");
  log.add({"not a set", Tone::bad});
  EXPECT_EQ(rows(1, 10s), "not a set;");
  const std::string whole_row(80, 'x');
  log.add({whole_row + " is why", Tone::bad});
  EXPECT_EQ(rows(2, 10s), whole_row + ";is why;");
}

TEST(Console, ASetIsSpottedInTheSmallestGroupThatHoldsIt) {
  const Cards table = cards_of("0000 0001 0002 0110 1010 2010 1111 2222");
  EXPECT_THAT(how_to_spot(cards_of("0000 0001 0002"), table, Face::classic),
              testing::HasSubstr("3 cards with the same shape (oval)"));
  EXPECT_THAT(how_to_spot(cards_of("0000 1111 2222"), table, Face::classic),
              testing::HasSubstr("different in every way"));
}

TEST(Console, ALinkIsTakenAsPasted) {
  const auto read = [](std::string_view text) {
    const ServerAddress address = ServerAddress::parse(text);
    return address.url() + ' ' + address.port + ' ' + address.room;
  };
  EXPECT_EQ(read(" HTTPS://Play.Example/r/Club-7/?watch#top\n"), "https://play.example 443 club-7");
  EXPECT_EQ(read("[::1]:9000/r/a"), "http://[::1]:9000 9000 a");
  EXPECT_EQ(read("host"), "http://host:8080 8080 ");
  EXPECT_EQ(read("https://ada:secret@host/set/R/club)."), "https://host/set 443 club");
  EXPECT_EQ(ServerAddress::parse("host/daily").deal, "daily");
  EXPECT_EQ(ServerAddress::parse("host/j/bc3df9").code, "BC3DF9");
  EXPECT_EQ(without_password("ftp://ada:se@cret@host/r/x"), "ftp://host/r/x");
  for (const char* bad : {"", "ftp://host", "host:x", "http://host/r/a_b"}) {
    EXPECT_THROW(read(bad), std::runtime_error) << bad;
  }
}

}  // namespace
}  // namespace tercet::test
