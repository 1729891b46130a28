#include "client/console/menu_screen.hpp"

#include <fmt/format.h>

#include "client/console/card_art.hpp"

namespace tercet::console {
namespace {

constexpr int margin = 4;
constexpr int items_top = 8;
constexpr int item_spacing = 2;

Level stepped(Level level, int step) {
  return std::clamp(static_cast<Level>(static_cast<int>(level) + step), Level::beginner,
                    Level::ten);
}

}  // namespace

void MenuScreen::draw(Terminal& terminal) const {
  terminal.wipe();
  Point at{margin, 1};
  for (const Card card : {Card{4, 0x00}, Card{4, 0x55}, Card{4, 0xAA}}) {
    draw_card(terminal, at, card, outing_.face.value_or(Face::classic), '\0');
    at.x += card_size.x;
  }
  terminal.put({at.x + 3, 2}, "T E R C E T", {Ink::accent, true});
  terminal.put({at.x + 3, 3}, "Three cards. The quicker eye wins.");
  terminal.put({at.x + 3, 4}, outing_.server.url(), {Ink::faint});

  for (std::size_t i = 0; i < menu.size(); ++i) {
    const MenuItem& item = menu.at(i);
    const int y = items_top + static_cast<int>(i) * item_spacing;
    const bool current = i == index_;
    terminal.put({margin, y}, fmt::format(" {}  {:18}", i + 1, item.title),
                 {current ? Ink::accent : Ink::normal, true, current});
    terminal.put({margin + 24, y}, item.detail, {Ink::faint});
    if (current && item.has_level) {
      terminal.put({margin + 54, y}, fmt::format("< level {} >", name_of(level_)),
                   {Ink::accent, true});
    }
  }
  if (invitation_) {
    const int x = terminal.put({margin, 19}, "Link or name: " + *invitation_);
    terminal.put({x, 19}, " ", {.reverse = true});
  }
  terminal.put({margin, 20}, complaint_, {Ink::red});
  terminal.put({margin, 22},
               "Up and down choose, left and right set the level, Enter goes, q quits.",
               {Ink::faint});
  terminal.show();
}

bool MenuScreen::handle(const Input& input) {
  using enum Input::Kind;
  if (invitation_) return type_invitation(input);
  if (input.kind == up) index_ = (index_ + menu.size() - 1) % menu.size();
  if (input.kind == down) index_ = (index_ + 1) % menu.size();
  if (input.kind == left || input.kind == right) {
    level_ = stepped(level_, input.kind == left ? -1 : 1);
  }
  if (input.kind == enter) return take(index_);
  if (input.kind == click && input.at.y >= items_top) {
    return take(static_cast<std::size_t>((input.at.y - items_top) / item_spacing));
  }
  return input.letter() == 'q' || take(static_cast<std::size_t>(input.letter() - '1'));
}

bool MenuScreen::take(std::size_t index) {
  if (index >= menu.size()) return false;
  index_ = index;
  if (Choice{index} == Choice::join_room) {
    invitation_ = "";
    return false;
  }
  choose(outing_, Choice{index}, level_);
  return true;
}

bool MenuScreen::type_invitation(const Input& input) {
  std::string typed = invitation_.value_or("");
  input.edit(typed);
  invitation_ = input.kind == Input::Kind::escape ? std::nullopt : std::optional{typed};
  complaint_.clear();
  if (input.kind != Input::Kind::enter) return false;
  try {
    choose(outing_, Choice::join_room, level_, typed);
    return true;
  } catch (const std::runtime_error& error) {
    complaint_ = error.what();
    return false;
  }
}

}  // namespace tercet::console
