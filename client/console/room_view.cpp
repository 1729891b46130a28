#include "client/console/room_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/console/card_art.hpp"
#include "client/console/keys.hpp"
#include "client/console/scoreboard.hpp"
#include "client/console/typed.hpp"

namespace tercet::console {
namespace {

// From the top: the title, three rows of cards beside the scores, the status, the chain beside the
// news, and the keys.
constexpr Point least_size{80, 24};
constexpr int table_top = 1;
constexpr int status_row = table_top + 3 * card_size.y;
constexpr int news_top = status_row + 1;
constexpr Style faint{Ink::faint};
constexpr Style strong{Ink::normal, true};
constexpr Style accent{Ink::accent, true};

Point place_of(char key) {
  if (const auto link = chain_keys.find(key); link != std::string_view::npos) {
    return {static_cast<int>(link) * card_size.x, news_top};
  }
  const auto slot = static_cast<int>(slot_keys.find(key));
  return {slot / 3 * card_size.x, table_top + slot % 3 * card_size.y};
}

std::string tenths(Millis time) {
  return fmt::format("{:.1f} s", static_cast<double>(std::max(time, 0ms).count()) / 1000);
}

/// Breaks text at spaces into lines of at most `width` bytes, which never take more columns.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (text.size() > width) {
    const auto space = text.rfind(' ', width);
    const auto cut = space != std::string_view::npos ? space : text.find(' ');
    if (cut == std::string_view::npos) break;
    lines.push_back(text.substr(0, cut));
    text.remove_prefix(cut + 1);
  }
  lines.push_back(text);
  return lines;
}

class View {
 public:
  View(Terminal& terminal, const Session& session, const Chrome& chrome)
      : terminal_(terminal),
        session_(session),
        state_(session.state()),
        chrome_(chrome),
        size_(terminal.size()) {}

  void draw() {
    if (size_.x < least_size.x || size_.y < least_size.y) {
      terminal_.put({0, 0}, "Tercet needs 80x24.");
      terminal_.put({0, 1}, "Enlarge the window.");
      return;
    }
    title();
    if (chrome_.help) return help();
    if (state_.seq == Seq{}) return lines({2, 2}, {"Connecting..."});
    table();
    scores();
    terminal_.put({0, status_row}, status(),
                  session_.trouble().empty() ? accent : Style{Ink::red, true});
    news();
    footer();
  }

 private:
  void lines(Point at, const std::vector<std::string>& texts, Style style = {}) {
    for (const std::string& text : texts) terminal_.put({at.x, at.y++}, text, style);
  }

  void title() {
    const int x = terminal_.put({0, 0}, " Tercet ", {Ink::accent, true, true});
    terminal_.put({x + 1, 0}, rules_words(state_.settings), strong);
    if (state_.table.empty()) return;
    const Clocks& clocks = state_.clocks;
    const std::string progress = state_.found ? fmt::format("{} of 6 found", state_.found->size())
                                              : fmt::format("{} cards left", state_.cards_left);
    const std::string time =
        clocks.limit ? clock_words(std::max(*clocks.limit - session_.age(), 0ms) + 999ms) + " to go"
                     : clock_words(clocks.elapsed + session_.age());
    terminal_.put({scores_right() - 28, 0}, fmt::format("{:>28}", progress + "   " + time));
  }

  void table() {
    if (state_.phase == Phase::waiting) return waiting_room();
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
        draw_card(terminal_, place_of(key), *card, session_.face(), key, mark);
      }
    }
  }

  void waiting_room() {
    const Settings& settings = state_.settings;
    lines({1, 2}, {"Rules"}, strong);
    lines({1, 3},
          {fmt::format("rules {}, variant {}", name_of(settings.rules), name_of(settings.variant)),
           settings.rules == Rules::settle
               ? fmt::format("level {}", name_of(settings.level))
               : fmt::format("penalty {}, more_cards {},", name_of(settings.penalty),
                             name_of(settings.more_cards)),
           settings.rules == Rules::settle
               ? ""
               : fmt::format("call_first {}, hints {}", settings.call_first, settings.hints)});
    if (state_.host == session_.me()) {
      lines({1, 7}, {"You are the host. Type, for instance,"}, strong);
      lines({1, 8}, {":bot 5             add a computer player",
                     ":set rules settle  change a setting", ":remove NAME       remove a player"});
    }
    lines({1, 13}, {"Invite others, in a browser or a terminal"}, strong);
    lines({1, 14}, {session_.invitation()});
  }

  [[nodiscard]] int scores_right() const { return std::min(size_.x, 100); }

  void scores() {
    const int columns = std::max(static_cast<int>(state_.table.size() + 2) / 3, 5);
    const int left = columns * card_size.x + 1;
    // The invitation, or the sets found, need the last rows.
    const int bottom = status_row - (state_.phase == Phase::waiting || state_.found ? 2 : 0);
    draw_scoreboard(terminal_, session_, {left, table_top + 1}, {scores_right(), bottom});
    if (state_.found) found_sets({left + 1, status_row - 2});
  }

  void found_sets(Point at) {
    std::string keys;
    for (const Cards& set : state_.found.value_or(std::vector<Cards>{})) {
      keys += ' ';
      for (const Card card : set) keys += key_of(state_, card).value_or('?');
    }
    if (!keys.empty()) terminal_.put(at, "Found:" + keys);
  }

  [[nodiscard]] std::string status() const {
    if (!session_.trouble().empty()) return session_.trouble();
    const bool may_start = state_.host == session_.me() || state_.anyone_may_start;
    if (state_.phase == Phase::over) {
      return fmt::format("Game over. {} Enter plays again.", winner_words(state_));
    }
    if (state_.phase == Phase::waiting) {
      return may_start ? "Press Enter to start."
                       : fmt::format("Waiting for {} to start.", state_.host_name);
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
    if (mine == nullptr) parts.emplace_back("You are watching. Type :play to join in.");
    if (mine != nullptr && mine->sitting_out) {
      parts.emplace_back("You sit out until the table changes.");
    }
    if (mine != nullptr) add("You can call again in", mine->call_ban);
    add("If there is no set, more cards in", state_.clocks.more_cards);
    add("-3 in", state_.clocks.deduction);
    return parts;
  }

  void news() {
    constexpr std::array inks{Ink::normal, Ink::green, Ink::red, Ink::accent};
    const std::size_t links = state_.chain ? state_.chain->size() : 0;
    const int left = links > 0 ? static_cast<int>(links) * card_size.x + 1 : 0;
    const auto room_for = static_cast<std::size_t>(size_.y - 1 - news_top);
    std::deque<std::pair<std::string_view, Style>> shown;
    for (const Chrome::News& item : chrome_.news) {
      const auto parts = wrapped(item.text, static_cast<std::size_t>(size_.x - left));
      for (auto part = parts.rbegin(); part != parts.rend() && shown.size() < room_for; ++part) {
        shown.emplace_front(*part, Style{inks.at(static_cast<std::size_t>(item.tone))});
      }
    }
    for (int y = news_top; const auto& [text, style] : shown) {
      terminal_.put({left, y++}, text, style);
    }
  }

  void footer() {
    Point at{0, size_.y - 1};
    if (!chrome_.prompt.empty()) {
      const std::string_view typed = std::string_view{chrome_.prompt}.substr(1);
      at.x = terminal_.put(at, chrome_.prompt.starts_with('/') ? "Say: " : ":", accent);
      at.x = terminal_.put(at, wrapped(typed, static_cast<std::size_t>(size_.x - at.x - 1)).back());
      terminal_.put(at, " ", {.reverse = true});
      return;
    }
    const auto offer = [&](bool possible, std::string_view key, std::string_view action) {
      if (!possible) return;
      at.x = terminal_.put(at, key, strong) + 1;
      at.x = terminal_.put(at, action, faint) + 2;
    };
    const bool playing = state_.phase == Phase::playing;
    const bool is_host = state_.host == session_.me();
    offer(playing && state_.settings.call_first && state_.settings.rules == Rules::classic, "Space",
          "Set!");
    offer(state_.can_no_set, "0", "no set");
    offer(state_.can_hint, ".", "hint");
    offer(is_host && (playing || state_.phase == Phase::paused), "p", playing ? "pause" : "resume");
    offer(state_.settings.chat, "/", "chat");
    offer(true, ":", "command");
    offer(true, "?", "help");
    offer(true, "^C", "quit");
  }

  void help() {
    lines({0, 2}, rules_help(state_.settings, session_.face()));
    constexpr std::array example{Card{4, 0x00}, Card{4, 0x45}, Card{4, 0x8A}};
    for (Point at{50, 3}; const Card card : example) {
      const CardArt art = card_art(card, {session_.face(), terminal_.has_unicode()});
      for (int y = at.y; const std::string& symbol : art.symbols) {
        terminal_.put({at.x, y++}, symbol, {art.ink, true});
      }
      at.x += 7;
    }
    lines({71, 4}, {"is a set"}, faint);
    lines({0, 11}, {"q w e r t y u    These keys lie like the table, and so does the mouse.",
                    "a s d f g h j    The last card of a set sends your claim.",
                    "z x c v b n m    Backspace unpicks, where the rules allow it.", "",
                    "0 no set    Space call \"Set!\"    . hint    p pause    Enter start",
                    "Tab the other card face    / chat    Ctrl+C quit, keeping your seat", "",
                    "After a colon:"});
    lines({0, 19}, typed_help());
    lines({0, size_.y - 1}, {"Press any key to go back."}, accent);
  }

  Terminal& terminal_;
  const Session& session_;
  const State& state_;
  const Chrome& chrome_;
  Point size_;
};

}  // namespace

void draw_room(Terminal& terminal, const Session& session, const Chrome& chrome) {
  terminal.wipe();
  View{terminal, session, chrome}.draw();
  terminal.show();
}

std::optional<char> key_under(Point point) {
  for (const std::string_view keys : {slot_keys, chain_keys}) {
    for (const char key : keys) {
      const Point corner = place_of(key);
      const Point within{point.x - corner.x, point.y - corner.y};
      if (within.x >= 0 && within.x < card_size.x && within.y >= 0 && within.y < card_size.y) {
        return key;
      }
    }
  }
  return std::nullopt;
}

}  // namespace tercet::console
