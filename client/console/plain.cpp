#include "client/console/plain.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <utility>

#include "client/console/menu.hpp"
#include "client/console/typed.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

constexpr Millis input_interval = 10ms;
constexpr char control_c = 3;

void say(std::string_view line) {
  fmt::print("{}\n", printable(line));
  static_cast<void>(std::fflush(stdout));
}

/// Standard input. It reads no further than a line at a time.
class Lines {
 public:
  /// The next line, if it has come within this time.
  const std::optional<std::string>& peek(int timeout_ms = 0) {
    for (pollfd input{STDIN_FILENO, POLLIN, 0};
         !line_ && !ended_ && poll(&input, 1, timeout_ms) > 0;) {
      char byte = 0;
      ended_ = ::read(STDIN_FILENO, &byte, 1) != 1 || byte == control_c;
      if (byte == control_c) part_.clear();
      if (byte == '\n' || (ended_ && !part_.empty())) {
        line_ = trim(std::exchange(part_, {}));
      } else if (!ended_) {
        part_ += byte;
      }
    }
    return line_;
  }

  std::string take() { return std::exchange(line_, std::nullopt).value_or(""); }
  [[nodiscard]] bool ended() const { return ended_ && !line_; }

 private:
  std::string part_;
  std::optional<std::string> line_;
  bool ended_ = false;
};

/// While it lasts, the terminal does not show what is typed, and Ctrl+C only ends the line.
class Unseen {
 public:
  Unseen() : is_terminal_(tcgetattr(STDIN_FILENO, &before_) == 0) {
    termios quiet = before_;
    quiet.c_lflag &= ~tcflag_t{ECHO | ISIG};
    quiet.c_cc[VEOL] = before_.c_cc[VINTR];
    if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  }
  Unseen(const Unseen&) = delete;
  Unseen& operator=(const Unseen&) = delete;
  ~Unseen() {
    if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  }

 private:
  termios before_{};
  bool is_terminal_;
};

void describe_change(const Session& session, const State& before) {
  const State& state = session.state();
  if (before.seq == Seq{}) {
    session.tell(fmt::format("Room {} ({}). Invite others with {}", state.room,
                             rules_words(state.settings), session.invitation()));
    const bool must_start = state.phase == Phase::waiting && session.is_host() && session.settled();
    session.tell(must_start ? R"(Type "start" to begin, or "help".)"
                            : R"(Type "help" for the rules and the commands.)");
  }
  if (state.code != before.code && !state.code.empty())
    session.tell("The room's code is " + state.code + '.');
  const bool table_changed = state.table != before.table || state.found != before.found ||
                             state.chain != before.chain || state.phase != before.phase;
  const bool scored = std::ranges::any_of(
      state.events, [](const Event& event) { return event.points.has_value(); });
  if (scored) tell_scores(session);
  // A script cannot be asked to press again, as the screen does.
  if (state.spoilable && !before.spoilable && state.rulebook.hints != Hints::whole_set) {
    session.tell(fmt::format("A pause{} {}.", state.rulebook.hints ? " or a hint" : "",
                             session.cost_of_spoiling()));
  }
  if (state.phase == Phase::playing && table_changed) tell_table(session);
}

void say_page(const Menu& menu) {
  const MenuPage& page = menu.page();
  if (!page.title.empty()) say(page.title);
  for (const std::string& line : page.text) say(line);
  for (std::size_t index = 0; const MenuItem& item : page.items) {
    say(fmt::format("{}  {}{}{}", page.label(index++), item.title, item.detail.empty() ? "" : ": ",
                    item.detail));
  }
}

class Plain final : public FrontEnd {
 public:
  explicit Plain(Client& client) : client_(client) {}

  std::optional<LaunchOptions> choose(Menu& menu) override {
    for (bool more = true; more && !menu.chosen;) {
      if (!menu.complaint.empty()) say(std::exchange(menu.complaint, {}));
      more = menu.question() ? put_question(menu) : offer_page(menu);
    }
    return std::exchange(menu.chosen, std::nullopt);
  }

  RoomExit play(const LaunchOptions& launch) override {
    std::function<void(const State*)> go_on;
    Session session{
        client_,
        launch,
        {[](const News& news) { say(news.text); }, [&](const State* before) { go_on(before); }}};
    // Each line waits for the answer to the one before, so that a script can send them all at once.
    go_on = [&](const State* before) {
      if (before != nullptr) describe_change(session, *before);
      while (!session.has_ended() && (lines_.peek() || lines_.ended())) {
        const bool quits = lines_.peek().value_or("quit") == "quit";
        if (!session.settled() && !(quits && !session.trouble().empty())) break;
        obey(session, lines_.ended() ? "quit" : lines_.take());
      }
    };
    client_.loop.run_polling(input_interval, [&] { go_on(nullptr); });
    RoomExit room_exit = session.room_exit();
    room_exit.last_words.clear();
    return room_exit;
  }

 private:
  /// Nothing at the end of input.
  std::optional<std::string> ask(std::string_view question) {
    say(question);
    if (client_.interrupted) return std::nullopt;
    client_.loop.run_polling(input_interval, [&] {
      if (lines_.peek() || lines_.ended()) client_.loop.stop();
    });
    return lines_.peek() ? std::optional{lines_.take()} : std::nullopt;
  }

  bool put_question(Menu& menu) {
    const Question question = menu.question().value_or(Question{});
    std::optional<Unseen> unseen;
    if (question.is_secret) unseen.emplace();
    const auto answer =
        ask(question.words +
            (question.fallback.empty() ? "?" : fmt::format(" [{}]?", question.fallback)));
    answer && !(answer->empty() && question.fallback.empty()) ? menu.answer(*answer) : menu.back();
    return answer && (menu.question() || !menu.is_aside());
  }

  bool offer_page(Menu& menu) {
    say_page(menu);
    const std::vector<MenuItem>& items = menu.page().items;
    for (std::string question = menu.is_at_top() ? "Which?" : "Which? An empty line goes back.";
         !items.empty();) {
      const auto answer = ask(question);
      if (!answer || answer == "quit" || answer == "q") return false;
      if (answer->empty() && !menu.is_at_top()) break;
      if (const auto index = menu.page().find(ascii_lower(*answer))) return take(menu, *index);
      question = fmt::format("Type a number from 1 to {}.", items.size() - menu.page().lettered);
    }
    menu.back();
    return true;
  }

  bool take(Menu& menu, std::size_t index) {
    const std::optional<Level> top = menu.page().items[index].top_level;
    const std::string levels =
        top == Level::rival ? "beginner, 1 to 10, or rival" : "beginner, or 1 to 10";
    for (std::string question = "Level: " + levels + '?'; top; question = "Type " + levels + '.') {
      const auto answer = ask(question);
      if (!answer) return false;
      menu.level = named<Level>(answer->empty() ? "beginner" : ascii_lower(*answer))
                       .value_or(Level::tutorial);
      if (menu.level != Level::tutorial && menu.level <= *top) break;
    }
    menu.take(index);
    return true;
  }

  Client& client_;
  Lines lines_;
};

}  // namespace

std::unique_ptr<FrontEnd> open_plain(Client& client) { return std::make_unique<Plain>(client); }

std::optional<std::string> ask_secret(std::string_view question) {
  const Unseen unseen;
  say(question);
  Lines lines;
  const std::optional<std::string> answer = lines.peek(-1);
  return answer == "" ? std::nullopt : answer;
}

bool confirm(std::string_view question) {
  say(question);
  Lines lines;
  const std::optional<std::string> answer = lines.peek(-1);
  return answer && (answer->empty() || ascii_lower(*answer).starts_with('y'));
}

}  // namespace tercet::console
