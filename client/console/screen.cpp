#include "client/console/screen.hpp"

#include <utility>

#include "client/console/keys.hpp"
#include "client/console/menu_screen.hpp"
#include "client/console/room_view.hpp"
#include "client/console/typed.hpp"

namespace tercet::console {
namespace {

/// The keyboard is polled: waiting on it through Asio would leave the terminal non-blocking.
constexpr Millis poll_interval = 5ms;
constexpr Millis redraw_interval = 100ms;
constexpr std::size_t news_kept = 60;

void type(Session& session, std::string& prompt, const Input& input) {
  input.edit(prompt);
  if (input.kind == Input::Kind::escape) prompt.clear();
  if (input.kind != Input::Kind::enter) return;
  const std::string line = std::exchange(prompt, {});
  if (line.size() > 1) obey(session, line.substr(line.starts_with(':') ? 1 : 0));
}

void press(Session& session, Chrome& chrome, char key) {
  if (is_card_key(key)) session.pick(key);
  if (key == ' ') session.send(command::Call{});
  if (key == '0') session.send(command::NoSet{});
  if (key == '.') session.send(command::Hint{});
  if (key == 'p') obey(session, session.state().phase == Phase::paused ? "resume" : "pause");
  if (key == '/' || key == ':') chrome.prompt = key;
  chrome.help = key == '?';
}

void handle(Session& session, Chrome& chrome, const Input& input) {
  using enum Input::Kind;
  if (input.kind == other || std::exchange(chrome.help, false)) return;
  if (!chrome.prompt.empty()) return type(session, chrome.prompt, input);
  const Phase phase = session.state().phase;
  if (input.kind == text) press(session, chrome, input.letter());
  if (input.kind == click) session.pick(key_under(input.at).value_or('\0'));
  if (input.kind == escape || input.kind == backspace) session.unpick_all();
  if (input.kind == tab) {
    session.set_face(session.face() == Face::classic ? Face::settle : Face::classic);
  }
  if (input.kind == enter && (phase == Phase::waiting || phase == Phase::over)) {
    session.send(command::Start{});
  }
}

/// The menu and then the room, on one terminal.
class Screen {
 public:
  Screen(Loop& loop, Outing outing) : loop_(loop), outing_(std::move(outing)) {
    if (!outing_.server.room.empty()) enter_room();
    poll();
  }

  [[nodiscard]] const std::optional<Session>& session() const { return session_; }

 private:
  void enter_room() {
    const auto on_news = [this](const std::string& text, Tone tone) {
      chrome_.news.push_front({text, tone});
      if (chrome_.news.size() > news_kept) chrome_.news.pop_back();
    };
    session_.emplace(loop_, outing_,
                     Session::Handlers{on_news, [this](const State*) { next_draw_ = {}; }});
  }

  void poll() {
    while (const auto input = terminal_.input()) {
      next_draw_ = {};
      if (session_) {
        handle(*session_, chrome_, *input);
      } else if (menu_.handle(*input)) {
        outing_.server.room.empty() ? loop_.stop() : enter_room();
      }
    }
    if (moment_now() >= next_draw_) {
      session_ ? draw_room(terminal_, *session_, chrome_) : menu_.draw(terminal_);
      next_draw_ = moment_now() + redraw_interval;
    }
    loop_.after(poll_interval, [this] { poll(); });
  }

  Loop& loop_;
  Outing outing_;
  Terminal terminal_;
  MenuScreen menu_{outing_};
  Chrome chrome_;
  std::optional<Session> session_;
  Moment next_draw_;
};

}  // namespace

std::vector<std::string> play_on_screen(Loop& loop, Outing outing) {
  // Before ncurses starts, or it would take the signals itself.
  bool interrupted = false;
  loop.on_interrupt([&] {
    interrupted = true;
    loop.stop();
  });
  Screen screen{loop, std::move(outing)};
  loop.run();
  const std::optional<Session>& session = screen.session();
  if (!session) return {};
  if (!session->failure().empty()) throw std::runtime_error(session->failure());
  const Phase phase = session->state().phase;
  if (interrupted && (phase == Phase::playing || phase == Phase::paused)) {
    return {"To come back to this game: tercet " + session->invitation()};
  }
  return session->result();
}

}  // namespace tercet::console
