#include "client/console/screen.hpp"

#include <utility>

#include "client/console/keys.hpp"
#include "client/console/layout.hpp"
#include "client/console/menu_screen.hpp"
#include "client/console/room_view.hpp"
#include "client/console/typed.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

/// The keyboard is polled: waiting on it through Asio would leave the terminal non-blocking.
constexpr Millis poll_interval = 5ms;
constexpr Millis redraw_interval = 100ms;

constexpr int longest_answer_in_news = 2 * least_screen_size.x;

/// Warns, the first time, of a command that would lose the game, or its place in the high scores.
bool is_meant(Session& session, std::string_view command) {
  const std::string word = ascii_lower(trim(command));
  if (session.state().phase != Phase::playing) return true;
  if (word == "hint") return session.means_it("A hint");
  if (word == "pause") return session.means_it("A pause");
  if (word != "leave" && word != "stop" && word != "watch") return true;
  const Player* mine = session.state().find(session.me());
  if (mine != nullptr && mine->forfeits)
    return session.has_been_warned("That puts you last in this game. Do it again to go on.");
  return !session.state().daily || session.means_it("That");
}

void type(Session& session, Panels& panels, const Input& input) {
  using enum Input::Kind;
  LineEditor& editor = *panels.typing;
  if (input.kind == escape || (input.kind == backspace && editor.text().empty())) {
    editor.clear();
    panels.typing = nullptr;
  }
  if (input.kind != enter) return editor.apply(input);
  const bool is_chat = std::exchange(panels.typing, nullptr) == &panels.chat;
  const std::string line = editor.take();
  if (trim(line).empty() || (!is_chat && !is_meant(session, line))) return;
  const std::vector<News> answer =
      session.answer_to([&] { obey(session, (is_chat ? '/' : ':') + line); });
  if (answer.size() == 1 && std::ssize(answer.front().text) <= longest_answer_in_news)
    return panels.news.add(answer.front());
  for (const News& each : answer) panels.page.push_back(each.text);
}

void press(Session& session, Panels& panels, const std::string& text) {
  const char key = key_pressed(text);
  if (is_card_key(key)) session.pick(key);
  if (key == ' ') session.send(command::Call{});
  if (key == '0' && !session.hand().table_is_fresh(moment_now())) session.send(command::NoSet{});
  if (key == '.' && session.means_it("A hint")) session.send(command::Hint{});
  if (key == 'p' && session.means_it("A pause"))
    obey(session, session.state().phase == Phase::paused ? ":resume" : ":pause");
  if (key == '/' || key == ':') panels.typing = key == '/' ? &panels.chat : &panels.command;
  if (key == '\0')
    session.tell("That key is no card's. The keys go by a Latin, Cyrillic or Greek layout.");
  panels.help = key == '?';
}

/// What a host types in the waiting room is chat, or the Enter that ends it would start the game.
bool starts_a_sentence(const Session& session, const Input& input) {
  const State& state = session.state();
  return input.kind == Input::Kind::text && state.seq != Seq{} && state.phase == Phase::waiting &&
         session.is_host() && state.settings.chat &&
         std::string_view{" /:?"}.find(key_pressed(input.text)) == std::string_view::npos;
}

void handle(Session& session, Panels& panels, const Layout& layout, const Input& input) {
  using enum Input::Kind;
  if (input.kind == other) return;
  const bool was_covered =
      std::exchange(panels.help, false) || !std::exchange(panels.page, {}).empty();
  const bool opens_chat =
      input.kind == pasted || (!was_covered && starts_a_sentence(session, input));
  if (opens_chat && panels.typing == nullptr) panels.typing = &panels.chat;
  if (panels.typing != nullptr) return type(session, panels, input);
  if (was_covered) return;
  const Phase phase = session.state().phase;
  const bool between_games = (phase == Phase::waiting || phase == Phase::over) &&
                             !session.hand().result_is_fresh(moment_now());
  if (input.kind == text) press(session, panels, input.text);
  if (input.kind == click) session.pick(layout.key_under(input.at).value_or('\0'));
  if (input.kind == escape && between_games) return session.go_to_menu();
  if (input.kind == escape || input.kind == backspace) session.unpick_all();
  if (input.kind == tab)
    session.set_face(session.face() == Face::classic ? Face::settle : Face::classic);
  if (input.kind == enter) between_games ? session.send(command::Start{}) : session.claim_picked();
}

class Screen final : public FrontEnd {
 public:
  explicit Screen(Client& client) : client_(client) {}

  std::optional<LaunchOptions> choose(Menu& menu) override {
    MenuScreen screen{menu, client_};
    show([&](const Input& input) { return screen.handle(input); }, [&] { screen.draw(terminal_); });
    return std::exchange(menu.chosen, std::nullopt);
  }

  RoomExit play(const LaunchOptions& launch) override {
    Panels panels;
    const auto on_news = [&](const News& news) {
      news.tone == Tone::long_answer ? panels.page.push_back(news.text) : panels.news.add(news);
    };
    Session session{client_, launch, {on_news, [this](const State*) { next_draw_ = {}; }}};
    const auto take = [&](const Input& input) {
      handle(session, panels, {terminal_.size(), session.state()}, input);
      return false;
    };
    show(take, [&] { draw_room(terminal_, session, panels); });
    return session.room_exit();
  }

 private:
  /// Until `take` says that it is done, or the loop is stopped.
  void show(const std::function<bool(const Input&)>& take, const std::function<void()>& draw) {
    next_draw_ = {};
    if (client_.interrupted) return;
    client_.loop.run_polling(poll_interval, [&] {
      while (const auto input = terminal_.input()) {
        next_draw_ = {};
        if (take(*input)) return client_.loop.stop();
      }
      if (moment_now() < next_draw_) return;
      terminal_.wipe();
      if (terminal_.size().x < least_screen_size.x || terminal_.size().y < least_screen_size.y) {
        terminal_.put({0, 0}, "Tercet needs 80x24.");
        terminal_.put({0, 1}, "Enlarge the window.");
      } else {
        draw();
      }
      terminal_.show();
      next_draw_ = moment_now() + redraw_interval;
    });
  }

  Client& client_;
  Terminal terminal_;
  Moment next_draw_;
};

}  // namespace

std::unique_ptr<FrontEnd> open_screen(Client& client) { return std::make_unique<Screen>(client); }

}  // namespace tercet::console
