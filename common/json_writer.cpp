#include "common/json_writer.hpp"

#include <algorithm>
#include <map>
#include "common/overloaded.hpp"

namespace tercet {

char* JsonWriter::extend(std::size_t size) {
  text_.resize(text_.size() + size);
  return text_.end() - size;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  plain_string(name);
  *std::prev(text_.end()) = ':';
  return *this;
}

void JsonWriter::close(char bracket) {
  char& last = *std::prev(text_.end());
  last == ',' ? void(last = bracket) : text_.push_back(bracket);
  text_.push_back(',');
}

void JsonWriter::atom(std::string_view text) {
  *std::copy(text.begin(), text.end(), extend(text.size() + 1)) = ',';
}

void JsonWriter::plain_string(std::string_view text) {
  char* out = extend(text.size() + 3);
  *out++ = '"';
  out = std::copy(text.begin(), text.end(), out);
  *out++ = '"';
  *out = ',';
}

void JsonWriter::value(bool flag) { atom(flag ? "true" : "false"); }
void JsonWriter::value(double number) { atom(fmt::format("{:.6g}", number)); }

void JsonWriter::value(std::int64_t number) {
  const fmt::format_int digits{number};
  atom({digits.data(), digits.size()});
}

void JsonWriter::value(std::uint64_t number) {
  const fmt::format_int digits{number};
  atom({digits.data(), digits.size()});
}

void JsonWriter::value(Card card) { plain_string(card.digits()); }
void JsonWriter::value(PlayerId id) { plain_string(to_string(id)); }

void JsonWriter::value(std::string_view text) {
  text_.push_back('"');
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') text_.push_back('\\');
    if (static_cast<unsigned char>(byte) < ' ') {
      fmt::format_to(std::back_inserter(text_), "\\u{:04x}", static_cast<int>(byte));
    } else {
      text_.push_back(byte);
    }
  }
  atom("\"");
}

void JsonWriter::value(Day day) { plain_string(to_string(day)); }

void JsonWriter::value(const std::map<PlayerId, Millis>& durations) {
  object([&] {
    for (const auto& [player, duration] : durations) field(to_string(player), duration);
  });
}

void JsonWriter::value(const SettingsChange& change) {
  object([&] {
    each_setting([&](std::string_view name, auto member, Range) {
      if (change.names.contains(name)) field(name, change.values.*member);
    });
  });
}

void JsonWriter::value(const Settings& settings) {
  const auto write = Overloaded{
      [](std::string_view, const Cards&) {},
      [this](std::string_view name, const std::string& text) {
        text.empty() ? field(name, std::nullopt) : field(name, text);
      },
      [this](std::string_view name, const auto& setting) { field(name, setting); },
  };
  object([&] {
    each_setting([&](std::string_view name, auto member, Range) { write(name, settings.*member); });
  });
}

}  // namespace tercet
