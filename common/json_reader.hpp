// Strict reading of values out of parsed JSON, with errors that name the field.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/json/value.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <cstdint>
#include <map>
#include <utility>
#include "common/fields.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"

namespace tercet {

using Json = boost::json::value;

/// Unwinds out of a half-read message. It never leaves the functions of common/wire.hpp.
struct Unreadable : std::runtime_error {
  explicit Unreadable(Refusal why) : std::runtime_error(why.message), refusal(std::move(why)) {}
  Refusal refusal;
};

inline constexpr std::size_t deepest_nesting = 32;

/// The value lives in `storage`. `error` says why there is none.
Json parse_json(std::string_view text, boost::system::error_code& error,
                std::size_t max_nesting = deepest_nesting, boost::json::storage_ptr storage = {});
/// Null if the text is not an object.
Json parse_object(std::string_view text, boost::json::storage_ptr storage = {});

/// A JSON value, with the name that an error should call it by.
struct Field {
  const Json& json;
  std::string_view name;

  [[noreturn]] void must_be(std::string_view what) const;
  [[nodiscard]] std::optional<std::int64_t> whole() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;

  /// A member of this object, unless it is absent or null.
  [[nodiscard]] std::optional<Field> find(std::string_view member) const;
  [[nodiscard]] Field at(std::string_view member) const;
  /// Even if it is null.
  [[nodiscard]] bool has(std::string_view member) const;
  /// Of a member that is a list, or is missing.
  [[nodiscard]] std::vector<Field> items(std::string_view member) const;

  template <class T>
  void require(std::string_view member, T& value) const {
    read(at(member), value);
  }

  /// Leaves `value` as it is if the member is missing.
  template <class T>
  void accept(std::string_view member, T& value) const {
    if (const auto field = find(member)) read(*field, value);
  }

  /// The type's default if the member is missing.
  template <class T = std::string>
  [[nodiscard]] T get(std::string_view member) const {
    T value{};
    accept(member, value);
    return value;
  }
};

void read(const Field& field, bool& flag);
void read(const Field& field, int& number);
void read(const Field& field, std::int64_t& number);
void read(const Field& field, double& number);
void read(const Field& field, std::size_t& count);
void read(const Field& field, std::string& text);
void read(const Field& field, Millis& duration);
void read(const Field& field, Time& time);
void read(const Field& field, Seq& seq);
void read(const Field& field, MessageId& id);
void read(const Field& field, PlayerId& id);
void read(const Field& field, GameId& id);
void read(const Field& field, Card& card);
/// Refuses an unknown setting or value by name.
void read(const Field& field, SettingsChange& change);
/// Passes over a later server's new settings and values.
void read(const Field& field, Settings& settings);
void read(const Field& field, std::map<PlayerId, Millis>& durations);

template <Named Enum>
void read(const Field& field, Enum& choice) {
  // Levels may come as numbers.
  const auto number = field.whole();
  const std::string name = field.json.is_string() ? std::string{field.json.get_string()}
                           : number               ? std::to_string(*number)
                                                  : "";
  // An enum with an `unknown` is one to which a later server may add.
  const auto found = named<Enum>(name) ? named<Enum>(name) : named<Enum>("unknown");
  if (!found) field.must_be(fmt::format("one of {}", fmt::join(names_of(Enum{}), ", ")));
  choice = *found;
}

template <class T>
void read(const Field& field, std::optional<T>& value) {
  if (field.json.is_null()) return;
  T content{};
  read(field, content);
  value = std::move(content);
}

template <class T>
void read(const Field& field, std::vector<T>& items) {
  const boost::json::array* list = field.json.if_array();
  if (list == nullptr) field.must_be("a list");
  items.reserve(list->size());
  for (const Json& item : *list) read(Field{item, field.name}, items.emplace_back());
}

[[noreturn]] void unreadable(const std::string& fault);

template <Described Struct>
void read(const Field& field, Struct& object) {
  each_field(object, [&]<class T>(std::string_view name, T& value, bool always) {
    constexpr bool may_be_null = requires { value.has_value(); };
    always && !may_be_null ? field.require(name, value) : field.accept(name, value);
  });
}

/// Cleaned, or empty.
std::string read_device_label(std::string_view text);

std::string type_of(const Field& message);

/// Reads the kind of message that its "type" names, if there is one.
template <class Kinds>
std::optional<Kinds> read_typed(const Field& message) {
  std::optional<Kinds> found;
  const std::string type = type_of(message);
  boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, Kinds>>([&](auto tag) {
    using Kind = typename decltype(tag)::type;
    if (type != Kind::type) return;
    [[maybe_unused]] Kind& content = std::get<Kind>(found.emplace(std::in_place_type<Kind>));
    if constexpr (Described<Kind>) read(message, content);
  });
  return found;
}

}  // namespace tercet
