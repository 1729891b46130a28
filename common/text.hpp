// Text that comes from people: names, chat, and the names of rooms.
#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

struct CleanText {
  std::string text;
  /// Empty if the text is good. Otherwise it completes "A name ...", such as "cannot be blank".
  std::string fault;
  bool too_long = false;
};

/// Trims, normalises to NFC and drops what shows nothing. Control characters, direction overrides
/// and text of more than `max_characters` (as a reader counts them) are faults.
CleanText clean_text(std::string_view raw, std::size_t max_characters);

/// The first characters of valid UTF-8, never splitting one that a reader sees as whole.
std::string_view first_characters(std::string_view text, std::size_t count);

/// Whether it is UTF-8, with no control character but the tab.
bool is_plain_text(std::string_view text);

/// In NFC. Text that is not UTF-8 gives nothing.
std::string composed(std::string_view text);

/// Text without its case, its variant forms or what shows nothing, for searching.
std::string folded(std::string_view text);

/// A hash that is the same for names that a reader could take for each other, such as Latin and
/// Cyrillic "Ada".
enum class NameLook : std::size_t {};
NameLook look_of(std::string_view name);

/// Text without its case or its accents, for finding a name however it is typed.
std::string searchable(std::string_view text);
/// The characters of a text, without their case or variant forms. Accents stay, but not the marks
/// that are only piled on a letter, or the optional ones of Arabic.
std::u32string plain_letters(std::string_view text);
/// The Latin letter that a small Cyrillic or Greek one, or its capital, passes for. Else itself.
char32_t latin_twin(char32_t letter);

/// What a character is within a sentence. An ideograph or an emoji is a word by itself.
enum class Role { letter, digit, word, other };
Role role_of(char32_t character);

/// Any bytes, made safe for a terminal or a log: what is not printable becomes '?'.
std::string printable(std::string_view raw);

/// A stranger's text, short and safe, in quotes, for an error message.
std::string quote(std::string_view raw);

/// The one spelling of a room's name, or nothing if it is not 1 to 40 of a-z, 0-9 and '-'.
std::optional<std::string> room_name(std::string_view raw);

/// The same from a link as people paste or type it: before punctuation, or with spaces for hyphens.
std::optional<std::string> room_name_as_typed(std::string_view raw);

/// A short code in capitals, whatever keyboard it was typed on, and without what people and
/// programs put between its letters or around them.
std::string code_as_typed(std::string_view raw);

std::string ascii_lower(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as an integer.
template <class Integer>
std::optional<Integer> parse_number(std::string_view text, int base = 10) {
  Integer number{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number, base);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return number;
}

}  // namespace tercet
