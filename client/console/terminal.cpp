#include "client/console/terminal.hpp"

#include <langinfo.h>

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>
#include <stdexcept>

#include "client/console/identity.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace tercet::console {
namespace {

struct Shade {
  Ink ink;
  short basic;
  /// Chosen to read on both dark and light backgrounds.
  short of_256;
  /// The same, for a terminal whose colour numbers are red, green and blue.
  int direct;
};

constexpr std::array shades{
    Shade{Ink::faint, -1, 244, 0x808080},
    Shade{Ink::red, COLOR_RED, 196, 0xFF0000},
    Shade{Ink::green, COLOR_GREEN, 34, 0x00AF00},
    Shade{Ink::purple, COLOR_MAGENTA, 135, 0xAF5FFF},
    Shade{Ink::yellow, COLOR_YELLOW, 178, 0xD7AF00},
    Shade{Ink::blue, COLOR_BLUE, 33, 0x0087FF},
    Shade{Ink::orange, COLOR_YELLOW, 208, 0xFF8700},
    Shade{Ink::accent, COLOR_CYAN, 37, 0x00AFAF},
};
constexpr int direct_colours = 0x1000000;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Takes the first character off UTF-8 text. What the locale cannot show becomes '?'.
wchar_t take_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && continues_character(text[length])) ++length;
  wchar_t character = 0;
  std::mbstate_t state{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): it has a state of its own
  const bool known = std::mbrtowc(&character, text.data(), length, &state) == length;
  text.remove_prefix(length);
  return known && wcwidth(character) >= 0 ? character : L'?';
}

Input special_key(wint_t key) {
  using enum Input::Kind;
  MEVENT mouse{};
  if (key == KEY_MOUSE && getmouse(&mouse) == OK && (mouse.bstate & BUTTON1_PRESSED) != 0) {
    return {.kind = click, .at = {mouse.x, mouse.y}};
  }
  switch (key) {
    case KEY_UP:
      return {up};
    case KEY_DOWN:
      return {down};
    case KEY_LEFT:
      return {left};
    case KEY_RIGHT:
      return {right};
    case KEY_ENTER:
      return {enter};
    case KEY_BACKSPACE:
      return {backspace};
    default:
      return {other};
  }
}

Input ordinary_key(wint_t key) {
  using enum Input::Kind;
  if (key == '\n' || key == '\r') return {enter};
  if (key == '\b' || key == '\x7F') return {backspace};
  if (key == '\t') return {tab};
  if (key == '\x1B') return {escape};
  std::array<char, MB_LEN_MAX> bytes{};
  std::mbstate_t state{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): it has a state of its own
  const std::size_t length = std::wcrtomb(bytes.data(), static_cast<wchar_t>(key), &state);
  if (key < ' ' || length > bytes.size()) return {other};
  return {text, {bytes.data(), length}};
}

}  // namespace

std::vector<std::string_view> wrapped(std::string_view text, int width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view rest = text;
    std::size_t fits = 0;
    for (int used = 0;
         !rest.empty() && ((used += wcwidth(take_character(rest))) <= width || fits == 0);)
      fits = text.size() - rest.size();
    const std::size_t space = fits < text.size() ? text.rfind(' ', fits) : std::string_view::npos;
    const bool at_space = space != std::string_view::npos && space > 0;
    lines.push_back(text.substr(0, at_space ? space : fits));
    text.remove_prefix(at_space ? space + 1 : fits);
  }
  return lines;
}

void Input::edit(std::string& line) const {
  line += text;
  if (kind != Kind::backspace) return;
  while (!line.empty() && continues_character(line.back())) line.pop_back();
  if (!line.empty()) line.pop_back();
}

struct Terminal::Screen {
  std::unique_ptr<SCREEN, decltype(&delscreen)> screen{newterm(nullptr, stdout, stdin), delscreen};
  WINDOW* window = stdscr;
};

Terminal::Terminal() {
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread uses the locale
  static_cast<void>(std::setlocale(LC_CTYPE, ""));
  unicode_ = std::string_view{nl_langinfo(CODESET)} == "UTF-8";
  // NOLINTEND(concurrency-mt-unsafe)
  screen_ = std::make_unique<Screen>();
  if (!screen_->screen) throw std::runtime_error("This terminal cannot be drawn on. Use --plain.");
  cbreak();
  noecho();
  keypad(screen_->window, true);
  nodelay(screen_->window, true);
  curs_set(0);
  set_escdelay(25);
  // A pick counts on the press, with no wait to see whether a double click follows.
  mouseinterval(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
  choose_colours();
}

Terminal::~Terminal() { endwin(); }

void Terminal::choose_colours() {
  colour_ = has_colors() && environment("NO_COLOR").empty();
  if (!colour_) return;
  start_color();
  use_default_colors();
  for (const Shade& shade : shades) {
    init_extended_pair(static_cast<int>(shade.ink),
                       COLORS >= direct_colours ? shade.direct
                       : COLORS >= 256          ? shade.of_256
                                                : shade.basic,
                       -1);
  }
}

Point Terminal::size() const { return {getmaxx(screen_->window), getmaxy(screen_->window)}; }

std::optional<Input> Terminal::input() {
  wint_t key = 0;
  const int status = wget_wch(screen_->window, &key);
  if (status == ERR) return std::nullopt;
  return status == KEY_CODE_YES ? special_key(key) : ordinary_key(key);
}

void Terminal::wipe() { werase(screen_->window); }

int Terminal::put(Point at, std::string_view text, Style style, int width) {
  const int end = std::min(at.x + width, size().x);
  std::wstring fitting;
  int column = at.x;
  while (!text.empty()) {
    const wchar_t character = take_character(text);
    if (column + wcwidth(character) > end) break;
    fitting += character;
    column += wcwidth(character);
  }
  const attr_t look = (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL);
  wattr_set(screen_->window, look, static_cast<short>(colour_ ? style.ink : Ink::normal), nullptr);
  mvwaddwstr(screen_->window, at.y, at.x, fitting.c_str());
  return column;
}

void Terminal::show() { wrefresh(screen_->window); }

}  // namespace tercet::console
