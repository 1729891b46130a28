#include "common/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tercet {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr CodePoint invalid = -1;
// The longest emoji has ten code points. More than this is a tower of accents.
constexpr std::size_t max_points_in_character = 12;
constexpr std::size_t max_room_name = 40;
constexpr std::size_t max_typed_bytes = 200;

enum class Kind { visible, space, modifier, invisible, forbidden };

bool within(CodePoint point, CodePoint first, CodePoint last) {
  return point >= first && point <= last;
}

Kind kind_of(CodePoint point) {
  if (point == invalid) return Kind::forbidden;
  const bool sets_direction = within(point, 0x202A, 0x202E) || within(point, 0x2066, 0x2069);
  if (sets_direction) return Kind::forbidden;
  // Joiners, variation selectors and tags show nothing themselves, but emoji and Persian need them.
  if (within(point, 0x200C, 0x200D) || within(point, 0xFE00, 0xFE0F) ||
      within(point, 0xE0020, 0xE007F) || within(point, 0xE0100, 0xE01EF)) {
    return Kind::modifier;
  }
  constexpr std::array<CodePoint, 5> blank_letters{0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0};
  if (std::ranges::binary_search(blank_letters, point)) return Kind::invisible;
  if (utf8proc_get_property(point)->ignorable != 0) return Kind::invisible;
  switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_ZS:
      return Kind::space;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return Kind::forbidden;
    case UTF8PROC_CATEGORY_CF:
      return Kind::invisible;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
      return Kind::modifier;
    default:
      return Kind::visible;
  }
}

/// Takes the first code point off the text, or one byte if that is not UTF-8.
CodePoint take_point(std::string_view& text) {
  CodePoint point = invalid;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? point : invalid;
}

/// Takes the first grapheme cluster off the text, and tells how many code points it had.
std::size_t take_character(std::string_view& text) {
  utf8proc_int32_t state = 0;
  std::size_t points = 1;
  for (CodePoint previous = take_point(text); !text.empty(); ++points) {
    std::string_view rest = text;
    const CodePoint point = take_point(rest);
    if (utf8proc_grapheme_break_stateful(previous, point, &state)) break;
    previous = point;
    text = rest;
  }
  return points;
}

void append(std::string& text, CodePoint point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

/// Composed, and changed as `options` say. Text that is not UTF-8 gives nothing.
std::string normalised(std::string_view text, int options = 0) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  if (size < 0) return {};
  std::string result(mapped, mapped + size);
  std::free(mapped);
  return result;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += static_cast<char32_t>(take_point(text));
  return characters;
}

/// In small ASCII letters and digits, where its characters have such forms. Others become '?'.
std::string as_ascii(std::string_view raw) {
  std::string text;
  for (char32_t each : characters_of(folded(raw))) {
    for (const char32_t zero : {U'٠', U'۰'}) {
      if (each >= zero && each < zero + 10) each = U'0' + (each - zero);
    }
    const bool is_dash = utf8proc_category(static_cast<CodePoint>(each)) == UTF8PROC_CATEGORY_PD;
    each = is_dash ? U'-' : latin_twin(each);
    text += each < 0x80 ? static_cast<char>(each) : '?';
  }
  return text;
}

/// With no text, and no fault if its length is good.
CleanText check_length(std::string_view text, std::size_t max_characters) {
  if (text.empty()) return {.fault = "cannot be blank"};
  for (std::size_t characters = 1; !text.empty(); ++characters) {
    if (characters > max_characters) {
      return {.fault = fmt::format("can have at most {} characters", max_characters),
              .too_long = true};
    }
    if (take_character(text) > max_points_in_character)
      return {.fault = "has too many marks on one letter"};
  }
  return {};
}

}  // namespace

CleanText clean_text(std::string_view raw, std::size_t max_characters) {
  std::string text;
  bool in_word = false;
  for (raw = trim(raw); !raw.empty();) {
    const CodePoint point = take_point(raw);
    const Kind kind = kind_of(point);
    if (kind == Kind::forbidden) {
      return {{}, "cannot have control characters or direction overrides"};
    }
    if (kind == Kind::space) in_word = false;
    if (kind == Kind::visible && !in_word && !text.empty()) text += ' ';
    if (kind == Kind::visible) in_word = true;
    if (kind == Kind::visible || (kind == Kind::modifier && in_word)) append(text, point);
  }
  // Checked before normalising too, which is slow on a long run of marks.
  if (check_length(text, max_characters * 3).fault.empty()) text = normalised(text);
  CleanText clean = check_length(text, max_characters);
  if (clean.fault.empty()) clean.text = std::move(text);
  return clean;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string composed(std::string_view text) { return normalised(text); }

std::string folded(std::string_view text) {
  return normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

NameLook look_of(std::string_view name) {
  const std::string plain = folded(name);
  std::string look;
  for (std::string_view rest = plain; !rest.empty();)
    append(look, static_cast<CodePoint>(latin_twin(static_cast<char32_t>(take_point(rest)))));
  std::ranges::replace_if(
      look, [](char each) { return each == 'i' || each == '1' || each == '|'; }, 'l');
  std::ranges::replace(look, '0', 'o');
  return NameLook{std::hash<std::string>{}(look)};
}

bool is_plain_text(std::string_view text) {
  return std::ranges::none_of(characters_of(text), [](char32_t each) {
    return each == static_cast<char32_t>(invalid) || (each < U' ' && each != U'\t');
  });
}

std::string searchable(std::string_view text) {
  // Unicode has these as letters of their own.
  constexpr std::u32string_view special = U"øłđħŧıىة’";
  constexpr std::u32string_view usual = U"oldhtiيه'";
  std::string plain;
  for (const char32_t each : characters_of(normalised(folded(text), UTF8PROC_STRIPMARK))) {
    const auto place = special.find(each);
    append(plain, static_cast<CodePoint>(place == std::u32string_view::npos ? each : usual[place]));
  }
  return plain;
}

std::u32string plain_letters(std::string_view text) {
  // Lowered a letter at a time, since folding would take "Maß" for "mass".
  std::u32string letters = characters_of(normalised(text, UTF8PROC_COMPAT | UTF8PROC_IGNORE));
  for (char32_t& each : letters)
    each = static_cast<char32_t>(utf8proc_tolower(static_cast<CodePoint>(each)));
  // In the scripts of Asia, from Devanagari on, a mark makes another letter.
  std::erase_if(letters, [](char32_t each) {
    return each == U'ـ' ||
           (each < 0x900 && kind_of(static_cast<CodePoint>(each)) == Kind::modifier);
  });
  return letters;
}

char32_t latin_twin(char32_t letter) {
  constexpr std::u32string_view twins = U"аверкмнорстухѕіјԁԛԝһӏαβεζηικμνορτυχı";
  constexpr std::u32string_view latin = U"abepkmhopctyxsijdqwhlabezhikmnoptyxi";
  static_assert(twins.size() == latin.size());
  const auto place = twins.find(letter);
  return place == std::u32string_view::npos ? letter : latin[place];
}

Role role_of(char32_t character) {
  const auto point = static_cast<CodePoint>(character);
  const utf8proc_category_t category = utf8proc_category(point);
  const bool is_ideograph = within(point, 0x3400, 0x9FFF) || within(point, 0x20000, 0x3FFFF);
  if (is_ideograph || category == UTF8PROC_CATEGORY_SO) return Role::word;
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) return Role::letter;
  return category == UTF8PROC_CATEGORY_ND ? Role::digit : Role::other;
}

std::string printable(std::string_view raw) {
  std::string text;
  while (!raw.empty()) {
    const CodePoint point = take_point(raw);
    const Kind kind = kind_of(point);
    append(text, kind == Kind::forbidden || kind == Kind::invisible ? '?' : point);
  }
  return text;
}

std::string quote(std::string_view raw) {
  constexpr std::size_t longest = 48;
  return fmt::format("\"{}{}\"", printable(raw.substr(0, longest)),
                     raw.size() > longest ? "..." : "");
}

std::optional<std::string> room_name(std::string_view raw) {
  std::string name = ascii_lower(raw);
  const bool fits = !name.empty() && name.size() <= max_room_name;
  if (!fits ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    return std::nullopt;
  }
  return name;
}

std::optional<std::string> room_name_as_typed(std::string_view raw) {
  const std::string typed = as_ascii(raw.substr(0, max_typed_bytes));
  std::string name{
      trim(std::string_view{typed}.substr(0, typed.find_last_not_of(" .,;:!?)]}>'\"*_~") + 1))};
  std::ranges::replace(name, ' ', '-');
  return room_name(name);
}

std::string code_as_typed(std::string_view raw) {
  std::string code;
  for (const char letter : as_ascii(raw.size() <= max_typed_bytes ? raw : "")) {
    if (letter >= 'a' && letter <= 'z') code += static_cast<char>(letter - 'a' + 'A');
    if (letter >= '0' && letter <= '9') code += letter;
  }
  return code;
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const auto end = std::min(text.find(separator), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace tercet
