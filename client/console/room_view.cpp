#include "client/console/room_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/console/card_art.hpp"
#include "client/console/keys.hpp"
#include "client/console/layout.hpp"
#include "client/console/scoreboard.hpp"
#include "client/console/typed.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

constexpr Style faint{Ink::faint};
constexpr Style strong{Ink::normal, true};
constexpr Style accent{Ink::accent, true};

std::string tenths(Millis time) {
  return fmt::format("{:.1f} s", static_cast<double>(std::max(time, 0ms).count()) / 1000);
}

class View {
 public:
  View(Terminal& terminal, const Session& session, const Panels& panels)
      : terminal_(terminal),
        session_(session),
        state_(session.state()),
        panels_(panels),
        size_(terminal.size()),
        layout_(size_, state_) {}

  void draw() {
    title();
    if (panels_.help) return help();
    if (!panels_.page.empty()) return page();
    if (state_.seq == Seq{})
      return lines({2, 2}, {session_.trouble().empty() ? "Connecting..." : session_.trouble()});
    table();
    scores();
    terminal_.put({0, layout_.status_row}, status(),
                  session_.trouble().empty() ? accent : Style{Ink::red, true});
    news();
    footer();
  }

 private:
  void lines(Point at, const std::vector<std::string>& texts, Style style = {}) {
    for (const std::string& text : texts) terminal_.put({at.x, at.y++}, text, style);
  }

  /// Each on as many lines as it needs, up to but not including `end`.
  void paragraphs(Point at, Point end, const std::vector<std::string>& texts) {
    for (const std::string& paragraph : texts) {
      if (paragraph.empty()) ++at.y;
      for (const std::string_view line : wrapped(paragraph, end.x - at.x)) {
        if (at.y < end.y) terminal_.put({at.x, at.y++}, line);
      }
    }
  }

  void title() {
    const int x = terminal_.put({0, 0}, " Tercet ", {Ink::accent, true, true});
    std::string words = rules_words(state_.settings);
    if (const auto& standings = session_.standings(); standings && standings->rounds > 1)
      words += fmt::format(", round {}/{}", standings->round, standings->rounds);
    if (state_.table_number) words += fmt::format(", table {}", *state_.table_number);
    terminal_.put({x + 1, 0}, words, strong);
    if (state_.table.empty()) return;
    const Clocks& clocks = state_.clocks;
    const std::string progress =
        state_.found ? found_words(state_) : fmt::format("{} cards left", state_.cards_left);
    const std::string time =
        clocks.limit ? clock_words(std::max(*clocks.limit - session_.age(), 0ms) + 999ms) + " to go"
                     : clock_words(clocks.elapsed + session_.age());
    terminal_.put({layout_.scores_right - static_cast<int>(progress.size() + time.size()) - 3, 0},
                  progress + "   " + time);
  }

  void table() {
    if (state_.phase == Phase::waiting) return waiting_room();
    if (state_.game) return result();
    if (state_.phase == Phase::paused) return lines({14, 8}, {"Paused"}, strong);
    if (state_.clocks.countdown) {
      const auto seconds =
          std::chrono::ceil<std::chrono::seconds>(*state_.clocks.countdown - session_.age());
      return lines({12, 8}, {fmt::format("Get ready: {}", std::max(seconds, 1s).count())}, accent);
    }
    const Hand& hand = session_.hand();
    for (const std::string_view keys : {slot_keys, chain_keys}) {
      for (const char key : keys) {
        const auto card = card_at(state_, key);
        if (!card) continue;
        const Mark mark = contains(hand.picked, *card)   ? Mark::picked
                          : contains(hand.hinted, *card) ? Mark::hinted
                                                         : Mark::none;
        draw_card(terminal_, layout_.place_of(key), layout_.card, *card, session_.face(), key,
                  mark);
      }
    }
  }

  void result() {
    terminal_.put({1, 2}, trim("Game over. " + winner_words(state_)), accent,
                  layout_.scores_left - 2);
    paragraphs({1, 4}, {layout_.scores_left - 1, layout_.status_row}, session_.result());
  }

  void waiting_room() {
    if (state_.quick_match) {
      return lines({1, 3}, {"Waiting for a stranger. The game starts by itself.", "",
                            "Or press Esc, and play the computer: at its last level",
                            "it is the rival, which matches your pace."});
    }
    const Settings& settings = state_.settings;
    terminal_.put({1, 2}, settings.title.empty() ? "The game" : printable(settings.title), strong,
                  layout_.scores_left - 2);
    paragraphs({1, 3}, {layout_.scores_left - 1, 8}, game_summary(state_));
    if (session_.is_host()) {
      lines({1, 9}, {"You are the host. Type, for instance,"}, strong);
      lines({1, 10},
            {":bot 5             to add a computer player",
             settings.rules == Rules::classic ? ":set rules settle  to play against the clock"
                                              : ":set rules classic to play with no clock"});
    }
    lines({1, 13}, {"Invite your friends, in a browser or a terminal"}, strong);
    const std::string link = session_.invitation();
    Point at{1, 14};
    for (const std::string_view part : wrapped(link, size_.x - at.x))
      terminal_.put({at.x, at.y++}, part);
    if (!state_.code.empty()) terminal_.put(at, "or by the code " + state_.code);
  }

  void scores() {
    // The invitation, or the sets found, need the last rows.
    const int bottom = layout_.status_row - (state_.phase == Phase::waiting ? 5
                                             : state_.found                 ? 4
                                                                            : 0);
    draw_scoreboard(terminal_, session_, {layout_.scores_left, 2}, {layout_.scores_right, bottom});
    if (state_.found && !state_.result) found_sets({layout_.scores_left + 1, bottom});
  }

  void found_sets(Point at) {
    std::string keys;
    for (const Cards& set : state_.found.value_or(std::vector<Cards>{})) {
      keys += ' ';
      for (const Card card : set) keys += key_of(state_, card).value_or('?');
    }
    if (keys.empty()) return;
    keys.insert(0, "Found:");
    for (const std::string_view line : wrapped(keys, layout_.scores_right - at.x)) {
      if (at.y < layout_.status_row) terminal_.put({at.x, at.y++}, line);
    }
  }

  [[nodiscard]] std::string status() const {
    if (!session_.trouble().empty()) return session_.trouble();
    if (!session_.arrivals().empty() && state_.phase != Phase::playing)
      return fmt::format("{} is waiting. Type :admit or :decline.",
                         session_.arrivals().front().name);
    if (!session_.advice().empty()) return session_.advice();
    const bool may_start = session_.is_host() || state_.anyone_may_start;
    if (state_.phase == Phase::over && state_.quick_match) return "Enter offers a rematch.";
    if (state_.phase == Phase::waiting && state_.quick_match) return "";
    if (state_.phase == Phase::waiting || state_.phase == Phase::over) {
      if (!may_start) return fmt::format("Waiting for {} to start.", state_.host_name);
      return state_.phase == Phase::over ? "Enter plays again." : "Press Enter to start.";
    }
    return fmt::to_string(fmt::join(running_clocks(), "   "));
  }

  [[nodiscard]] std::vector<std::string> running_clocks() const {
    std::vector<std::string> parts;
    const auto add = [&](std::string_view label, std::optional<Millis> left) {
      if (left && *left > session_.age()) {
        parts.push_back(fmt::format("{} {}", label, tenths(*left - session_.age())));
      }
    };
    if (const auto deadline = session_.hand().deadline) {
      parts.push_back("Finish your pick: " + tenths(floor<Millis>(*deadline - moment_now())));
    }
    const Player* caller = state_.caller ? state_.find(*state_.caller) : nullptr;
    if (caller != nullptr) {
      add(caller->id == session_.me() ? "Pick your set:" : caller->name + " has the table:",
          state_.clocks.call);
    }
    const Player* mine = state_.find(session_.me());
    if (mine == nullptr)
      parts.emplace_back(state_.table_number ? "You are watching. Type :view 2 for another table."
                                             : "You are watching. Type :play to join in.");
    if (mine != nullptr && mine->sitting_out) {
      parts.emplace_back("You sit out until the table changes.");
    }
    if (mine != nullptr) add("You can call again in", mine->call_ban);
    add("If there is no set, more cards in", state_.clocks.more_cards);
    add(fmt::format("The clock takes {} points in", -state_.rulebook.deduction_points.value_or(0)),
        state_.clocks.deduction);
    return parts;
  }

  void news() {
    constexpr std::array inks{Ink::normal, Ink::green, Ink::red, Ink::accent};
    const int news_top = layout_.status_row + 1;
    const auto room_for = static_cast<std::size_t>(std::max(size_.y - 1 - news_top, 0));
    for (int y = news_top; const News& row : panels_.news.rows(size_.x, room_for, moment_now()))
      terminal_.put({0, y++}, row.text, {inks.at(static_cast<std::size_t>(row.tone))});
  }

  void footer() {
    Point at{0, size_.y - 1};
    if (panels_.typing != nullptr) {
      at.x = terminal_.put(at, panels_.typing == &panels_.chat ? "Say: " : ":", accent);
      panels_.typing->draw(terminal_, at);
      return;
    }
    const auto offer = [&](bool possible, std::string_view key, std::string_view action) {
      if (!possible) return;
      at.x = terminal_.put(at, key, strong) + 1;
      at.x = terminal_.put(at, action, faint) + 2;
    };
    const bool playing = state_.phase == Phase::playing;
    const bool is_host = session_.is_host();
    offer(playing && state_.rulebook.call, "Space", "Set!");
    offer(playing && state_.least_match_size, "Enter", "claim");
    offer(state_.phase == Phase::waiting || state_.phase == Phase::over, "Esc", "menu");
    offer(state_.can_no_set && state_.find(session_.me()) != nullptr, "0", "no set");
    offer(state_.can_hint, ".", "hint");
    offer(is_host && (playing || state_.phase == Phase::paused), "p", playing ? "pause" : "resume");
    offer(state_.settings.chat, "/", "chat");
    offer(true, ":", "command");
    offer(true, "?", "help");
    offer(true, "^C", "quit");
  }

  void help() {
    lines({0, 2}, rules_help(state_, session_.face()));
    if (state_.match_size == 3 && state_.settings.variant != Variant::mega) example();
    lines({0, 12},
          {"q w e r t y u    Press the key in a card's place, or click the card.",
           state_.least_match_size ? "a s d f g h j    Enter sends your claim."
                                   : "a s d f g h j    The last card sends your claim.",
           state_.rulebook.keeps_picks ? "z x c v b n m    A pick cannot be taken back."
                                       : "z x c v b n m    Backspace unpicks.",
           R"(0 says "no set", Space calls "Set!", . asks for a hint, p pauses and / chats.)",
           "Tab shows the other card face. Ctrl+C quits, and keeps your seat.", "After a colon:"});
    lines({0, 18}, typed_help());
    lines({0, size_.y - 1}, {"Press any key to go back."}, accent);
  }

  void example() {
    constexpr std::array cards{Card{4, 0x00}, Card{4, 0x45}, Card{4, 0x8A}};
    for (Point at{50, 3}; const Card card : cards) {
      const CardArt art = card_art(card, {session_.face(), terminal_.has_unicode()});
      for (const auto& stroke : art.strokes)
        terminal_.put({at.x, at.y + stroke.at.y - 1}, stroke.text, {stroke.ink, true});
      at.x += 7;
    }
    lines({71, 4}, {"is a set"}, faint);
  }

  void page() {
    paragraphs({0, 1}, {size_.x, size_.y - 1}, panels_.page);
    lines({0, size_.y - 1}, {"Press any key to go back."}, accent);
  }

  Terminal& terminal_;
  const Session& session_;
  const State& state_;
  const Panels& panels_;
  Point size_;
  Layout layout_;
};

}  // namespace

void draw_room(Terminal& terminal, const Session& session, const Panels& panels) {
  View{terminal, session, panels}.draw();
}

}  // namespace tercet::console
