#include "client/console/menu.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/console/records.hpp"
#include "client/console/words.hpp"
#include "client/link/fetch.hpp"
#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet::console {

std::string MenuPage::label(std::size_t index) const {
  return index < lettered ? std::string(1, static_cast<char>('a' + index))
                          : std::to_string(index - lettered + 1);
}

std::optional<std::size_t> MenuPage::find(std::string_view typed) const {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (label(index) == typed) return index;
  }
  return std::nullopt;
}

void Menu::take(std::size_t item) {
  aside_ = false;
  // A copy, since taking it may replace its page.
  attempt(MenuItem{page().items.at(item)}.take);
}

void Menu::answer(std::string_view text) {
  attempt([&] {
    const Question asked = std::exchange(question_, std::nullopt).value_or(Question{});
    try {
      asked.take(trim(text).empty() ? asked.fallback : std::string{trim(text)});
    } catch (...) {
      question_ = asked;
      throw;
    }
  });
}

void Menu::back() {
  complaint.clear();
  if (!std::exchange(question_, std::nullopt) && !is_at_top()) pages_.pop_back();
}

void Menu::ask_name() {
  has_new_name_ = true;
  question_ = {"Your name", client_.identity->name(), [this](const std::string& typed) {
                 const CleanText name = clean_text(typed, ReadLimits{}.name_length);
                 if (!name.fault.empty())
                   throw std::runtime_error(fmt::format("A name {}.", name.fault));
                 client_.identity->rename(name.text);
               }};
}

bool Menu::return_from(const LaunchOptions& launch, const RoomExit& room_exit) {
  complaint = room_exit.failure;
  question_.reset();
  if (room_exit.reason == "room_not_found") {
    complaint = fmt::format("There is no such room as \"{}\".", launch.room);
    question_ = {"Make it, yes or no", "n", [this, launch](const std::string& reply) {
                   if (ascii_lower(reply) != "y" && ascii_lower(reply) != "yes") return;
                   chosen = launch;
                   chosen->create = for_friends({});
                 }};
  } else if (room_exit.reason == "password") {
    ask_password([this, launch] { chosen = launch; });
  } else if (room_exit.reason == "real_name") {
    question_ = {"Your real name", client_.identity->name(),
                 [this, launch](const std::string& name) {
                   chosen = launch;
                   chosen->real_name = name;
                 }};
  }
  return aside_ = question_.has_value();
}

void Menu::attempt(const std::function<void()>& act) {
  complaint.clear();
  try {
    act();
    if (chosen && (std::exchange(has_new_name_, false) || !client_.given_name.empty()))
      chosen->insists_on_name = true;
  } catch (const std::exception& error) {
    complaint = printable(error.what());
  }
}

void Menu::need_company() const {
  if (client_.offline)
    throw std::runtime_error(
        "That needs a server. Run tercet ADDRESS, or join a room by its link.");
}

MenuPage Menu::top_page() {
  const auto go_to = [this](MenuPage (Menu::*make)()) {
    return [this, make] { pages_.push_back((this->*make)()); };
  };
  const auto ask_where = [this] {
    question_ = {"Its link, code or name", "", std::bind_front(&Menu::follow, this)};
  };
  const auto match = [this] {
    need_company();
    chosen = LaunchOptions{client_.get("/v1/match?variant=" + variant_).body().get("room")};
  };
  const auto daily = [this] {
    ServerAddress link = client_.server;
    link.deal = daily_deal;
    chosen = launch_for(link, client_.identity->token());
  };
  MenuPage page{
      .items = {
          {"Play solo", "against the clock", [this] { play(false, level); },
           rules_ == Rules::settle ? std::optional{Level::ten} : std::nullopt},
          {"Play the computer", "first to see a set takes it", [this] { play(true, level); },
           Level::rival},
          {"Tutorial", "no clock, and free hints",
           [this] {
             chosen = new_room(
                 settings_from({{"rules", "settle"}, {"level", "tutorial"}, {"variant", variant_}}),
                 true);
           }},
          {"Make a room", "with the classic rules, and invite friends",
           [this] {
             need_company();
             chosen = new_room(for_friends(settings_from({{"variant", variant_}})), false);
           }},
          {"Join a room", "by its link, code or name", ask_where},
          {"Quick match", "against the next stranger", match},
          {"Daily puzzle", "one timed try a day", daily},
          {"Public rooms", "see who is playing", go_to(&Menu::rooms_page)},
          {"Rules and variants", fmt::format("now {}, {}", name_of(rules_), variant_),
           go_to(&Menu::variants_page)},
          {"High scores", "times, scores and ratings", go_to(&Menu::lists_page)},
          {"Your record", "your ratings and games",
           [this] { show("Your record", own_record(client_)); }},
      }};
  const std::vector<MenuItem> own = own_rooms();
  page.items.insert(page.items.begin(), own.begin(), own.end());
  page.lettered = own.size();
  return page;
}

/// An unfinished game comes first.
std::vector<MenuItem> Menu::own_rooms() {
  constexpr std::size_t most_shown = 4;
  if (client_.identity->token().empty()) return {};
  const Fetched answer = fetch(client_.server, "/v1/me/rooms?shared=1", client_.identity->token());
  std::vector<MenuItem> items;
  std::ptrdiff_t unfinished = 0;
  for (const Field& room : answer.body().items("items")) {
    const std::string name = room.get("room");
    const auto others = room.get<std::vector<std::string>>("names");
    const int present = room.get<int>("present");
    const std::string game = room.has("unfinished")
                                 ? fmt::format("{} {}, ", room.get("rules"), room.get("variant"))
                                 : "";
    MenuItem item{room.has("unfinished") ? "Carry on"
                  : room.find("title")   ? room.get("title")
                                         : name,
                  fmt::format("{}{}{}{}", game,
                              present > 0 ? fmt::format("{} there now", present)
                                          : date_words(room.get<Time>("used_at")),
                              others.empty() ? "" : ", with ", fmt::join(others, ", ")),
                  [this, name] { chosen = LaunchOptions{name}; }};
    items.insert(room.has("unfinished") ? items.begin() + unfinished++ : items.end(),
                 std::move(item));
  }
  items.resize(std::min(items.size(), most_shown));
  return items;
}

MenuPage Menu::variants_page() {
  const auto choose = [this](Rules rules, const std::string& variant) {
    return [=, this] {
      rules_ = rules;
      variant_ = variant;
      open();
      pages_.back().current = page().lettered;
    };
  };
  const Rules other = rules_ == Rules::settle ? Rules::classic : Rules::settle;
  MenuPage page{"Rules and variants"};
  page.items.push_back({fmt::format("use {}", name_of(other)),
                        other == Rules::classic ? "a point a set, and no clock on your picks"
                                                : "15 points a set, and a clock on your picks",
                        choose(other, variant_)});
  const Fetched variants = client_.get("/v1/variants");
  for (const Field& item : variants.body().items("items")) {
    const std::string name = item.get("variant");
    if (name == variant_) page.current = page.items.size();
    if (const auto variant = named<Variant>(name))
      page.items.push_back({name, std::string{variant_words(*variant)}, choose(rules_, name)});
  }
  return page;
}

MenuPage Menu::rooms_page() {
  need_company();
  MenuPage page{"Public rooms"};
  const Fetched rooms = client_.get("/v1/rooms?limit=18");
  for (const Field& item : rooms.body().items("items")) {
    page.items.push_back(
        {item.get(item.find("title") ? "title" : "host_name"),
         fmt::format("{} {}, {} in it{}, {}", item.get("rules"), item.get("variant"),
                     item.get<int>("players"), item.has("programs") ? " (programs too)" : "",
                     item.get("phase")),
         [this, room = item.get("room")] { chosen = LaunchOptions{room}; }});
  }
  if (page.items.empty()) page.text = {"No public room is open just now."};
  return page;
}

MenuPage Menu::lists_page() {
  const auto list = [this](const std::string& title, const std::string& path,
                           std::optional<Level> top_level = {}) {
    const auto take = [=, this] {
      const std::string query = fmt::format(
          "{}variant={}&limit=18{}", path, variant_,
          top_level ? fmt::format("&level={}", name_of(std::min(level, *top_level))) : "");
      show(title, list_lines(client_.get(query).body()));
    };
    return MenuItem{title, "", take, top_level};
  };
  return {fmt::format("High scores for {}", variant_),
          {},
          {list("Settle, solo", "/v1/scores?", Level::ten),
           list("Settle, the computer", "/v1/scores?mode=computer&", Level::ten),
           list("Classic times", "/v1/scores?rules=classic&"),
           list("Classic, this week", "/v1/scores?rules=classic&period=week&"),
           list("Ratings", "/v1/ratings?"), list("The ladder", "/v1/ladder?"),
           list("Today's puzzle", "/v1/daily?")}};
}

/// With the settings that the lists use.
void Menu::play(bool against_computer, Level at) {
  SettingsChange settings = settings_from({{"rules", name_of(rules_)}, {"variant", variant_}});
  if (rules_ == Rules::settle) add_setting(settings, "level", name_of(std::min(at, Level::ten)));
  if (rules_ == Rules::classic && takes_more_cards(client_, variant_))
    add_setting(settings, "more_cards", "auto");
  chosen = new_room(std::move(settings), true);
  if (against_computer) chosen->bots = {at};
}

void Menu::follow(const std::string& invitation) {
  if (invitation.find('/') != std::string::npos) {
    client_.use(ServerAddress::parse(invitation));
    if (!client_.server.link.empty()) client_.become(client_.server.link);
    const auto go = [this] {
      chosen = launch_for(client_.server, client_.identity->token());
      if (!chosen) throw std::runtime_error("That link names no room.");
    };
    return client_.lacks_password() ? ask_password(go) : go();
  }
  constexpr std::size_t code_length = 6;
  const std::string code = code_as_typed(invitation);
  const Fetched found = code.size() == code_length
                            ? fetch(client_.server, "/v1/codes/" + code, client_.identity->token())
                            : Fetched{};
  chosen = LaunchOptions{found.body().has("room") ? found.body().get("room")
                                                  : room_name_as_typed(invitation).value_or("")};
  if (chosen->room.empty()) {
    chosen.reset();
    checked_room_name(invitation);
  }
}

void Menu::ask_password(std::function<void()> then) {
  question_ = {"The server's password", "",
               [this, then = std::move(then)](const std::string& password) {
                 client_.give_password(password);
                 then();
               },
               true};
}

void Menu::show(std::string title, std::vector<std::string> text) {
  pages_.push_back({std::move(title), std::move(text)});
}

}  // namespace tercet::console
