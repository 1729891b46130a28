#include <set>

#include "client/console/card_art.hpp"
#include "client/console/hand.hpp"
#include "client/console/keys.hpp"
#include "client/link/server_address.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using testing::ElementsAre;

using namespace console;

TEST(Console, AllCardsLookDifferentInEveryFaceWithOrWithoutColourAndUnicode) {
  for (unsigned choice = 0; choice < 8; ++choice) {
    const Look look{static_cast<Face>(choice & 1U), (choice & 2U) != 0, (choice & 4U) != 0};
    std::set<std::string> pictures;
    for (const Card card : deck_from("")) {
      const CardArt art = card_art(card, look);
      const std::string text =
          art.top + art.side + art.symbols[0] + '\n' + art.symbols[1] + art.bottom;
      EXPECT_TRUE(look.unicode ||
                  std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; }));
      pictures.insert(text + (look.colour ? std::to_string(static_cast<int>(art.ink)) : ""));
    }
    EXPECT_EQ(pictures.size(), 81);
  }
}

TEST(Console, WordsFollowTheFace) {
  const Cards cards = cards_of("1020 1121 1221");
  EXPECT_EQ(card_words(cards[0], Face::classic), "two red solid diamonds");
  EXPECT_EQ(card_words(cards[1], Face::settle), "two yellow hashed triangles");
  EXPECT_EQ(why_not_a_set(cards, {Attribute::shading}, Face::classic),
            "two are striped, one is solid");
}

TEST(Console, ATieNamesAllWhoShareIt) {
  const State state{.players = {{PlayerId{1}, "Ada"}, {PlayerId{2}, "Bo"}},
                    .winners = {PlayerId{1}, PlayerId{2}}};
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

TEST(Console, ALinkIsTakenAsPasted) {
  const auto read = [](std::string_view text) {
    const ServerAddress address = ServerAddress::parse(text);
    return address.url() + ' ' + address.port + ' ' + address.room;
  };
  EXPECT_EQ(read(" HTTPS://Play.Example/r/Club-7/?watch#top\n"), "https://play.example 443 club-7");
  EXPECT_EQ(read("[::1]:9000/r/a"), "http://[::1]:9000 9000 a");
  EXPECT_EQ(read("host"), "http://host:8080 8080 ");
  for (const char* bad : {"", "ftp://host", "host:x", "http://host/r/a_b"}) {
    EXPECT_THROW(read(bad), std::runtime_error) << bad;
  }
}

}  // namespace
}  // namespace tercet::test
