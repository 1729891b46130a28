#include "server/cli/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "common/text.hpp"

namespace tercet {
namespace {

/// Word processors and web pages put these in, and they cannot be seen to differ.
std::string with_plain_marks(std::string line) {
  for (const auto& [fancy, plain] : {std::pair<std::string_view, std::string_view>{"\u00A0", " "},
                                     {"\u202F", " "},
                                     {"\u200B", ""},
                                     {"“", "\""},
                                     {"”", "\""},
                                     {"„", "\""}}) {
    replace_all(line, fancy, plain);
  }
  return line;
}

bool is_comment(std::string_view text) { return text.starts_with('#') || text.starts_with(';'); }

std::string_view value_in(std::string_view text, int number) {
  text = trim(text);
  for (const auto& [open, close] :
       {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"'", "'"}, {"‘", "’"}}) {
    if (!text.starts_with(open)) continue;
    const auto end = text.find(close, open.size());
    const std::string_view rest =
        end == std::string_view::npos ? text : trim(text.substr(end + close.size()));
    if (rest.empty() || is_comment(rest)) return text.substr(open.size(), end - open.size());
    throw std::runtime_error(fmt::format(
        "line {}: a value that starts with a quotation mark must end with one", number));
  }
  for (const char* comment : {" #", "\t#", " ;", "\t;"}) text = text.substr(0, text.find(comment));
  return trim(text);
}

}  // namespace

std::vector<ConfigLine> parse_config(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error("line 1: the file seems to be UTF-16. Save it as UTF-8.");
  }
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';

  std::vector<ConfigLine> lines;
  std::istringstream stream{std::string{text}};
  int number = 0;
  for (std::string raw; std::getline(stream, raw, line_end);) {
    ++number;
    raw = with_plain_marks(raw);
    const std::string_view line = trim(raw);
    if (line.empty() || is_comment(line)) continue;
    const auto equals = line.find('=');
    if (equals == std::string_view::npos) {
      // The line itself is not shown, since it may hold a password.
      throw std::runtime_error(fmt::format("line {}: expected \"key = value\"", number));
    }
    std::string key = ascii_lower(trim(line.substr(0, equals)));
    std::ranges::replace(key, '_', '-');
    lines.push_back(
        {number, std::move(key), std::string{value_in(line.substr(equals + 1), number)}});
  }
  return lines;
}

}  // namespace tercet
