#include "client/console/plain.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <deque>
#include <thread>

#include "client/console/typed.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

void say(std::string_view line) {
  fmt::print("{}\n", line);
  static_cast<void>(std::fflush(stdout));
}

/// Nothing at the end of input, or once asked to stop. It reads no further than the line.
std::optional<std::string> read_line(const std::stop_token& stop = {}) {
  std::string line;
  while (!stop.stop_requested()) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 100) <= 0) continue;
    char byte = 0;
    if (read(STDIN_FILENO, &byte, 1) != 1) break;
    if (byte == '\n') return line;
    line += byte;
  }
  return line.empty() ? std::nullopt : std::optional{line};
}

/// Asks until `accept` takes the answer without throwing. Tells whether it did.
bool ask(std::string_view question, auto accept) {
  for (say(question); const auto line = read_line();) {
    try {
      accept(trim(*line));
      return true;
    } catch (const std::runtime_error& error) {
      say(error.what());
    }
  }
  return false;
}

void describe_change(const Session& session, const State& before) {
  const State& state = session.state();
  if (before.seq == Seq{}) {
    session.tell(fmt::format("Room {} ({}). Invite others with {}", state.room,
                             rules_words(state.settings), session.invitation()));
    const bool must_start =
        state.phase == Phase::waiting && state.host == session.me() && session.settled();
    session.tell(must_start ? R"(Type "start" to begin, or "help".)"
                            : R"(Type "help" for the rules and the commands.)");
  }
  const bool table_changed = state.table != before.table || state.found != before.found ||
                             state.chain != before.chain || state.phase != before.phase;
  const bool scored = std::ranges::any_of(
      state.events, [](const Event& event) { return event.points.has_value(); });
  if (scored) tell_scores(session);
  if (state.phase == Phase::playing && table_changed) tell_table(session);
}

}  // namespace

bool choose_plainly(Outing& outing) {
  for (std::size_t number = 0; const MenuItem& item : menu) {
    say(fmt::format("{}  {}: {}", ++number, item.title, item.detail));
  }
  std::size_t index = 0;
  const auto take_number = [&](std::string_view answer) {
    index = parse_number<std::size_t>(answer).value_or(0) - 1;
    if (index >= menu.size()) throw std::runtime_error("Type a number from 1 to 5.");
  };
  if (!ask("Which?", take_number)) return false;

  const Choice choice{index};
  if (choice == Choice::join_room) {
    return ask("Its link, or its name?",
               [&](std::string_view answer) { choose(outing, choice, {}, answer); });
  }
  const auto take_level = [&](std::string_view answer) {
    const Level level =
        named<Level>(answer.empty() ? "beginner" : answer).value_or(Level::tutorial);
    if (level == Level::tutorial) {
      throw std::runtime_error("Type beginner, or a number from 1 to 10.");
    }
    choose(outing, choice, level);
  };
  if (menu.at(index).has_level) return ask("Level: beginner, or 1 to 10?", take_level);
  take_level("");
  return true;
}

void play_plainly(Loop& loop, const Outing& outing) {
  // Each line waits for the answer to the one before, so that a script can send them all at once.
  std::deque<std::string> lines;
  std::function<void(const State*)> go_on;
  Session session{loop,
                  outing,
                  {.on_news = [](const std::string& news, Tone) { say(news); },
                   .on_change = [&](const State* before) { go_on(before); }}};
  go_on = [&](const State* before) {
    if (before != nullptr) describe_change(session, *before);
    for (; !lines.empty() &&
           (session.settled() || (lines.front() == "quit" && !session.trouble().empty()));
         lines.pop_front()) {
      obey(session, lines.front());
    }
  };

  const std::jthread reader{[&](const std::stop_token& stop) {
    for (bool more = true; more;) {
      const std::optional<std::string> line = read_line(stop);
      more = line.has_value();
      loop.post([&, text = line.value_or("quit")] {
        lines.push_back(text);
        go_on(nullptr);
      });
    }
  }};
  loop.on_interrupt([&] { loop.stop(); });
  loop.run();
  if (!session.failure().empty()) throw std::runtime_error(session.failure());
}

}  // namespace tercet::console
