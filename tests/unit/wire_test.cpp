#include "common/wire.hpp"

#include "common/text.hpp"
#include "tests/rigs/room_rig.hpp"

namespace tercet::test {
namespace {

using namespace command;

Refusal refusal_of(std::string_view text) {
  const auto read = read_request(text);
  const auto* reply = std::get_if<Reply>(&read);
  return reply != nullptr ? reply->refusal.value_or(Refusal{}) : Refusal{};
}

TEST(Wire, BadInputIsRefusedWithItsCause) {
  using namespace std::string_literals;
  const std::map<std::string, std::string> causes{
      {"", "JSON"},
      {"[]", "object"},
      {"{}", "type"},
      {R"({"type":"dance"})", "dance"},
      {R"({"type":"start"})"s + '\0' + "x", "JSON"},
      {R"({"type":"start","id":1e999})", "whole number"},
      {R"({"type":"call","after_ms":0e999})", "after_ms"},
      {R"({"type":"start","id":2.9})", "id"},
      {R"({"type":"start","id":true})", "id"},
      {R"({"type":"start","id":9007199254740992})", "id"},
      {R"({"type":"start","seen":-1})", "seen"},
      {R"({"type":"call","after_ms":-1})", "after_ms"},
      {R"({"type":"configure","settings":{"level":"rival"}})", "level"},
      {R"({"type":"configure","settings":{"rounds":0}})", "rounds"},
      {R"({"type":"start","x":[[[[[[[[1]]]]]]]]})", "nesting"},
      {std::string(16000, '['), "nesting"},
      {R"({"type":"claim"})", "cards"},
      {R"({"type":"claim","cards":["0004"]})", "0004"},
      {R"({"type":"claim","cards":["0000","0000","0000"]})", "more than once"},
      {R"({"type":"add_bot","level":"tutorial"})", "level"},
      {R"({"type":"add_bot","level":4294967297})", "level"},
      {R"({"type":"join","name":"A","create":{"speed":1}})", "speed"},
      {R"({"type":"join","name":"A","create":{"hints":1}})", "hints"},
      {R"({"type":"join","name":"A","create":{"lag_credit_ms":301}})", "lag_credit_ms"},
      {R"({"type":"join","name":"A","create":{"rules":"poker"}})", "classic, settle"}};
  for (const auto& [text, cause] : causes) {
    EXPECT_EQ(refusal_of(text).code, Code::bad_message) << text;
    EXPECT_THAT(refusal_of(text).message, testing::HasSubstr(cause)) << text;
  }
  EXPECT_EQ(refusal_of(R"({"type":"join","name":" "})").code, Code::bad_name);
}

TEST(Wire, ARefusalKeepsTheId) {
  EXPECT_EQ(std::get<Reply>(read_request(R"({"id":7,"type":"dance"})")).id, MessageId{7});
}

TEST(Wire, OrdinaryVariationIsAccepted) {
  for (const char* text :
       {"{\r\n  \"type\": \"start\",\n  \"later\": {\"a\": 1}\n}\n",
        R"({"type":"start","id":9007199254740991,"seen":2.0})",
        R"({"type":"start","x":[[[[[[[1]]]]]]],"y":"[[[[[[[[[\"[[[["})",
        R"({"type":"add_bot","level":10})", R"({"type":"join","name":"A","token":null})"}) {
    EXPECT_EQ(refusal_of(text).message, "") << text;
  }
}

TEST(Wire, EveryCommandSurvivesTheTrip) {
  const std::vector<Command> commands{
      Join{"Zoë \"Z\" \\", "secret", settings_of("rules=settle level=4 deck=0000,0001 public=true"),
           true, true},
      Start{},
      Select{cards_of("0120")},
      Claim{cards_of("0120 1111 2102")},
      Call{},
      NoSet{},
      Hint{},
      Chat{"hi"},
      Rename{"Bo"},
      Watch{false},
      Leave{},
      Configure{settings_of("time_limit_ms=5000")},
      AddBot{Level::ten},
      Remove{PlayerId{3}},
      Pause{},
      Resume{},
      Stop{},
      View{2},
      SetTeam{PlayerId{3}, 2},
      NewCode{},
      Mute{PlayerId{3}, false},
      Admit{4, false},
      command::Report{PlayerId{3}, 7},
      Readmit{PlayerId{3}},
      HandOver{PlayerId{3}},
      Ping{}};
  ASSERT_EQ(commands.size(), std::variant_size_v<Command>);
  for (const Command& command : commands) {
    const std::string text = write_request({command, MessageId{1}, Seq{2}});
    EXPECT_EQ(write_request(std::get<Request>(read_request(text))), text);
  }
}

TEST(Wire, AllThatARoomSaysSurvivesTheTrip) {
  RoomRig room{"variant=chain hide_scores=true rules=settle"};
  const PlayerId ada = room.join("Ada");
  room.join("Eve", true);
  room.add_bot(Level::one);
  room.start();
  room.ask(ada, Chat{"hi"});
  room.claim(ada, room.non_set());
  room.play_on(ada, 1s);
  for (const Outgoing& post : room.posts) {
    Message message = std::get<Message>(post.content);
    // Our C++ clients show a refusal's own words, and so do not read its arguments.
    if (auto* reply = std::get_if<Reply>(&message); reply != nullptr && reply->refusal)
      reply->refusal->args.clear();
    const std::string text = write_message(message);
    EXPECT_EQ(write_message(read_message(text).value_or(Notice{})), text);
  }
}

TEST(Wire, AClientToleratesWhatALaterServerAdds) {
  EXPECT_FALSE(read_message(R"({"type":"fireworks"})"));
  const auto state = std::get<State>(
      read_message(
          R"({"type":"state","seq":1,"phase":"tea","table":[null],"players":[],"winners":[],"new":1,)"
          R"("settings":{"variant":"giga","hints":true},"events":[{"kind":"sneeze"}]})")
          .value_or(Notice{}));
  EXPECT_EQ(state.phase, Phase::unknown);
  EXPECT_TRUE(state.settings.hints);
}

TEST(Text, RealNamesAreTrimmedAndNormalised) {
  for (const char* name :
       {"Zoë O'Brien", "李小龙", "محمد", "अनुष्का", "👩\u200D👩\u200D👧", "می\u200Cخواهم", "❤\uFE0F"}) {
    EXPECT_EQ(clean_text(name, 32).text, name);
  }
  EXPECT_EQ(clean_text(" \tZoe\u0308\u00A0 \u3000B\u200B\n", 32).text, "Zoë B");
}

TEST(Text, ControlsOverridesAndInvisibleNamesAreRefused) {
  const std::string override{'\xE2', '\x80', '\xAE'};
  for (const std::string& name : std::vector<std::string>{
           "a\x1B[31m", "a\nb", "a\u009Bb", "a" + override, "a\u2028b", "\u3164", "\u200B\u200D",
           "\u2800", "\u0301", "", "\xFF", std::string(33, 'a')}) {
    EXPECT_NE(clean_text(name, 32).fault, "") << printable(name);
  }
  EXPECT_EQ(printable("a\n\x1B\xFF" + override), "a????");
}

TEST(Text, LengthIsCountedAsAReaderWould) {
  EXPECT_EQ(clean_text("👩\u200D👩\u200D👧é", 2).fault, "");
  std::string tower = "a";
  for (int i = 0; i < 20; ++i) tower += "\u0301";
  EXPECT_NE(clean_text(tower, 32).fault, "");
}

TEST(Text, NamesThatCouldBeTakenForEachOtherHaveOneLook) {
  for (const char* twin : {"ADA", "Ada\u200D", "\u0410d\u0430", "\u0391da", "\uFF21da"})
    EXPECT_EQ(look_of(twin), look_of("Ada")) << twin;
  EXPECT_EQ(look_of("B0b"), look_of("Bob"));
  EXPECT_NE(look_of("Zoë"), look_of("Zoe"));
}

TEST(Text, ARoomHasOneSpelling) {
  EXPECT_EQ(room_name_as_typed("My Club)."), "my-club");
  EXPECT_EQ(code_as_typed(" bc3-Df 9"), "BC3DF9");
  EXPECT_EQ(room_name("Club-7"), "club-7");
  EXPECT_TRUE(room_name(std::string(40, 'a')));
  EXPECT_FALSE(room_name(std::string(41, 'a')) || room_name("") || room_name("a b"));
}

}  // namespace
}  // namespace tercet::test
