#pragma once

#include <fmt/format.h>

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "common/card.hpp"
#include "common/fields.hpp"
#include "common/ids.hpp"
#include "common/settings.hpp"
#include "common/time.hpp"

namespace tercet {

/// Writes JSON straight into a buffer, which costs a fraction of building a tree first.
/// Strings must be valid UTF-8: people's text goes through common/text.hpp before it gets here.
class JsonWriter {
 public:
  /// The text of an object whose fields `fill(writer)` writes.
  static std::string document(auto&& fill) {
    JsonWriter json;
    json.object([&] { fill(json); });
    return {json.text_.data(), json.text_.size() - 1};
  }

  void object(auto&& fill) { nest('{', fill, '}'); }
  void object(std::string_view name, auto&& fill) { key(name).object(fill); }

  /// An array with an object for each item, whose fields `fill(item)` writes.
  void objects(std::string_view name, auto&& items, auto&& fill) {
    const auto fill_all = [&] {
      for (const auto& item : items) object([&] { fill(item); });
    };
    key(name).nest('[', fill_all, ']');
  }

  /// A field that is always there. A missing value is null.
  void field(std::string_view name, const auto& content) { key(name).value(content); }

  /// A field that is there only if its value is.
  template <class T>
  void optional(std::string_view name, const std::optional<T>& content) {
    if (content) field(name, *content);
  }
  void optional(std::string_view name, const std::ranges::range auto& content) {
    if (!content.empty()) field(name, content);
  }
  void optional(std::string_view name, bool flag) {
    if (flag) field(name, true);
  }

  /// A struct's fields, as common/fields.hpp says.
  void fields(const Described auto& content) {
    each_field(content, [this]<class T>(std::string_view name, const T& member, bool always) {
      if constexpr (std::is_same_v<T, bool> || std::ranges::range<T> || requires { *member; }) {
        if (!always) return this->optional(name, member);
      }
      this->field(name, member);
    });
  }

 private:
  /// Makes room at the end of the text, and gives where it starts.
  char* extend(std::size_t size);
  JsonWriter& key(std::string_view name);
  void close(char bracket);
  void atom(std::string_view text);
  /// A string that is known to need no escapes.
  void plain_string(std::string_view text);

  void nest(char opening, auto&& fill, char closing) {
    text_.push_back(opening);
    fill();
    close(closing);
  }

  void value(std::string_view text);
  void value(const std::string& text) { value(std::string_view{text}); }
  void value(const char* text) { value(std::string_view{text}); }
  void value(std::nullopt_t) { atom("null"); }
  void value(bool flag);
  void value(double number);
  void value(std::int64_t number);
  void value(std::uint64_t number);
  void value(std::signed_integral auto number) { value(std::int64_t{number}); }
  void value(std::unsigned_integral auto number) { value(std::uint64_t{number}); }
  void value(Millis duration) { value(duration.count()); }
  void value(Time time) { value(time.time_since_epoch()); }
  void value(Day day);
  void value(Seq seq) { value(static_cast<std::uint64_t>(seq)); }
  void value(MessageId id) { value(static_cast<std::uint64_t>(id)); }
  void value(Card card);
  void value(PlayerId id);
  void value(PersonId id) { plain_string(to_string(id)); }
  void value(GameId id) { plain_string(to_string(id)); }
  void value(Named auto choice) { plain_string(name_of(choice)); }
  void value(const Described auto& content) {
    object([&] { fields(content); });
  }
  /// All of them but the deck.
  void value(const Settings& settings);
  void value(const SettingsChange& change);
  void value(const std::map<PlayerId, Millis>& durations);

  template <class T>
  void value(const std::optional<T>& content) {
    content ? value(*content) : value(std::nullopt);
  }

  template <class T>
  void value(const std::vector<T>& items) {
    const auto fill = [&] {
      for (const T& item : items) value(item);
    };
    nest('[', fill, ']');
  }

  /// Every value is followed by a comma, and a closing bracket takes the place of the last.
  fmt::basic_memory_buffer<char, 2048> text_;
};

}  // namespace tercet
