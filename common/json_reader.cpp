#include "common/json_reader.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <limits>

#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

std::string describe(const Json& json) {
  if (json.is_string()) return quote(json.get_string());
  if (json.is_double()) return fmt::to_string(json.get_double());
  if (json.is_array()) return "a list";
  return json.is_object() ? "an object" : serialize(json);
}

const boost::json::object& members_of(const Field& field, std::string_view what = "an object") {
  if (!field.json.is_object()) field.must_be(what);
  return field.json.get_object();
}

template <class T>
T parsed(const Field& field, std::optional<T> (*parse)(std::string_view), std::string_view what) {
  const boost::json::string* text = field.json.if_string();
  const std::optional<T> value = text != nullptr ? parse(*text) : std::nullopt;
  if (!value) field.must_be(what);
  return *value;
}

void read_setting(const Field& field, auto& value, Range) { read(field, value); }

std::int64_t in_range(const Field& field, Range range) {
  return range.or_off && field.whole() == 0 ? 0 : field.integer(range.least, range.most);
}

void read_setting(const Field& field, int& number, Range range) {
  number = static_cast<int>(in_range(field, range));
}

void read_setting(const Field& field, Millis& duration, Range range) {
  duration = Millis{in_range(field, range)};
}

void read_setting(const Field& field, Level& level, Range) {
  read(field, level);
  if (level == Level::rival) field.must_be("tutorial, beginner, or 1 to 10");
}

void read_setting(const Field& field, Cards& deck, Range) {
  deck.clear();
  if (field.json.is_null()) return;
  read(field, deck);
  if (deck.empty()) unreadable("\"deck\" is empty: give the whole deck, or null to shuffle.");
}

/// The deal, or with a range the title.
void read_setting(const Field& field, std::string& text, Range length) {
  if (field.json.is_null()) return;
  read(field, text);
  if (length.most == 0) {
    if (text == daily_deal || day_of_deal(text) || parse_game_id(text)) return;
    field.must_be(R"("daily", a day such as "daily-2026-01-31", or the id of a game)");
  }
  CleanText clean =
      trim(text).empty() ? CleanText{} : clean_text(text, static_cast<std::size_t>(length.most));
  if (!clean.fault.empty()) unreadable(fmt::format("A \"{}\" {}.", field.name, clean.fault));
  text = std::move(clean.text);
}

}  // namespace

void unreadable(const std::string& fault) {
  throw Unreadable{refusal("unreadable", {arg("fault", fault)})};
}

Json parse_json(std::string_view text, boost::system::error_code& error, std::size_t max_nesting,
                boost::json::storage_ptr storage) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return boost::json::parse(text, error, std::move(storage), {.max_depth = max_nesting});
}

Json parse_object(std::string_view text, boost::json::storage_ptr storage) {
  boost::system::error_code ignored;
  Json json = parse_json(text, ignored, deepest_nesting, std::move(storage));
  if (!json.is_object()) json = nullptr;
  return json;
}

std::string type_of(const Field& message) {
  std::string type;
  message.require("type", type);
  return type;
}

void Field::must_be(std::string_view what) const {
  unreadable(fmt::format("\"{}\" must be {}, not {}.", name, what, describe(json)));
}

std::optional<std::int64_t> Field::whole() const {
  // 7.0 is whole too: some languages have no other way to write it.
  const double number = json.is_number() ? json.to_number<double>() : std::nan("");
  if (number != std::trunc(number) || std::abs(number) > static_cast<double>(max_safe_integer)) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(number);
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
  if (const auto number = whole(); number && *number >= least && *number <= most) return *number;
  must_be(fmt::format("a whole number from {} to {}", least, most));
}

std::optional<Field> Field::find(std::string_view member) const {
  const Json* found = members_of(*this).if_contains(member);
  if (found == nullptr || found->is_null()) return std::nullopt;
  return Field{*found, member};
}

bool Field::has(std::string_view member) const { return members_of(*this).contains(member); }

std::vector<Field> Field::items(std::string_view member) const {
  std::vector<Field> all;
  const auto list = find(member);
  if (!list) return all;
  if (!list->json.is_array()) list->must_be("a list");
  for (const Json& item : list->json.get_array()) all.push_back({item, member});
  return all;
}

Field Field::at(std::string_view member) const {
  const auto field = find(member);
  if (!field) unreadable(fmt::format("\"{}\" is missing.", member));
  return *field;
}

void read(const Field& field, bool& flag) {
  if (!field.json.is_bool()) field.must_be("true or false");
  flag = field.json.get_bool();
}

void read(const Field& field, int& number) {
  using Limits = std::numeric_limits<int>;
  number = static_cast<int>(field.integer(Limits::min(), Limits::max()));
}

void read(const Field& field, std::int64_t& number) {
  number = field.integer(-max_safe_integer, max_safe_integer);
}

void read(const Field& field, double& number) {
  if (!field.json.is_number()) field.must_be("a number");
  number = field.json.to_number<double>();
}

void read(const Field& field, std::size_t& count) {
  count = static_cast<std::size_t>(field.integer(0, max_safe_integer));
}

void read(const Field& field, std::string& text) {
  if (!field.json.is_string()) field.must_be("a string");
  text = field.json.get_string();
}

void read(const Field& field, Millis& duration) {
  duration = Millis{field.integer(0, max_safe_integer)};
}

void read(const Field& field, Time& time) {
  time = Time{Millis{field.integer(0, max_safe_integer)}};
}

void read(const Field& field, Seq& seq) {
  seq = static_cast<Seq>(field.integer(0, max_safe_integer));
}

void read(const Field& field, MessageId& id) {
  id = static_cast<MessageId>(field.integer(0, max_safe_integer));
}

void read(const Field& field, PlayerId& id) {
  id = parsed(field, parse_player_id, "a player's id, such as \"p2\"");
}

void read(const Field& field, GameId& id) { id = parsed(field, parse_game_id, "a game's id"); }

void read(const Field& field, Card& card) {
  card = parsed(field, Card::parse, "cards of four to six digits, such as \"1020\"");
}

void read(const Field& field, SettingsChange& change) {
  for (const auto& item : members_of(field, "an object of settings")) {
    bool known = false;
    each_setting([&](std::string_view name, auto member, Range range) {
      if (name != item.key()) return;
      read_setting(Field{item.value(), name}, change.values.*member, range);
      known = true;
    });
    if (!known) unreadable(fmt::format("There is no setting {}.", quote(item.key())));
    change.names.emplace(item.key());
  }
}

void read(const Field& field, Settings& settings) {
  each_setting([&](std::string_view name, auto member, Range) {
    try {
      field.accept(name, settings.*member);
    } catch (const Unreadable&) {
      settings.*member = Settings{}.*member;
    }
  });
}

void read(const Field& field, std::map<PlayerId, Millis>& durations) {
  for (const auto& item : members_of(field)) {
    if (const auto id = parse_player_id(item.key()))
      read({item.value(), field.name}, durations[*id]);
  }
}

std::optional<Refusal> add_setting(SettingsChange& change, std::string_view name,
                                   std::string_view value) {
  boost::system::error_code not_json;
  Json typed = parse_json(value, not_json);
  if (name == "deck" && value != "null") {
    typed.emplace_array();
    for (const auto& card : split(value, ',')) typed.get_array().emplace_back(card);
  } else if (not_json || name == "deal" || name == "title") {
    typed = printable(value);
  }
  try {
    read(Field{boost::json::object{{name, typed}}, "settings"}, change);
    return std::nullopt;
  } catch (const Unreadable& error) {
    return error.refusal;
  }
}

}  // namespace tercet
