#include "server/cli/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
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

/// The lines that say something, with their numbers.
std::vector<std::pair<int, std::string>> lines_of(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error("line 1: the file seems to be UTF-16. Save it as UTF-8.");
  }
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';

  std::vector<std::pair<int, std::string>> lines;
  std::istringstream stream{std::string{text}};
  int number = 0;
  for (std::string raw; std::getline(stream, raw, line_end);) {
    ++number;
    raw = with_plain_marks(raw);
    if (const std::string_view line = trim(raw); !line.empty() && !is_comment(line))
      lines.emplace_back(number, line);
  }
  return lines;
}

std::string_view without_comment(std::string_view text, std::initializer_list<const char*> marks) {
  for (const char* mark : marks) text = text.substr(0, text.find(mark));
  return trim(text);
}

/// As in "1. word" and "2) word".
std::string_view without_numbering(std::string_view line) {
  const std::string_view rest =
      line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
  return rest.starts_with('.') || rest.starts_with(')') ? rest.substr(1) : line;
}

std::string_view value_in(std::string_view text, int number, bool is_secret) {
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
  const std::string_view value = without_comment(text, {" #", "\t#", " ;", "\t;"});
  if (value == text || !is_secret) return value;
  throw std::runtime_error(
      fmt::format("line {}: the # or ; could be part of the secret, or begin a comment. Put the "
                  "secret in quotation marks",
                  number));
}

}  // namespace

std::string read_text_file(const std::string& path, std::string_view what) {
  constexpr std::size_t most_bytes = 1'000'000;
  std::ifstream file{path, std::ios::binary};
  if (!file || std::filesystem::is_directory(path))
    throw std::runtime_error(fmt::format("cannot read the {} {}", what, path));
  std::string text(most_bytes + 1, '\0');
  text.resize(static_cast<std::size_t>(file.read(text.data(), std::ssize(text)).gcount()));
  if (text.size() > most_bytes)
    throw std::runtime_error(fmt::format("the {} {} is over 1 MB", what, path));
  return text;
}

WordList parse_word_list(std::string_view text) {
  if (text.starts_with(R"({\rtf)"))
    throw std::runtime_error("line 1: the file is rich text. Save it as plain text.");
  WordList list;
  for (auto& [number, whole] : lines_of(text)) {
    std::string line{without_numbering(without_comment(whole, {" #", "\t#"}))};
    if (line.empty()) continue;
    if (composed(line).empty())
      throw std::runtime_error(
          fmt::format("line {}: the file is not UTF-8. Save it as that.", number));
    for (const char* separator : {";", "\t", "，", "、", "،"}) replace_all(line, separator, ",");
    for (const std::string_view phrase : split(line, ',')) {
      if (list.add(phrase)) continue;
      throw std::runtime_error(fmt::format(
          "line {}: a phrase can have at most {} words. Put each entry on a line of its own.",
          number, WordList::longest_phrase));
    }
  }
  if (list.empty()) throw std::runtime_error("line 1: the file has no words.");
  return list;
}

std::vector<ConfigLine> parse_config(std::string_view text) {
  std::vector<ConfigLine> lines;
  for (const auto& [number, whole] : lines_of(text)) {
    const std::string_view line = whole;

    const auto equals = line.find('=');
    if (equals == std::string_view::npos) {
      // The line itself is not shown, since it may hold a password.
      throw std::runtime_error(fmt::format("line {}: expected \"key = value\"", number));
    }
    std::string key = ascii_lower(trim(line.substr(0, equals)));
    std::ranges::replace(key, '_', '-');
    const bool is_secret = key == "password" || key == "admin-key";
    lines.push_back({number, std::move(key),
                     std::string{value_in(line.substr(equals + 1), number, is_secret)}});
  }
  return lines;
}

}  // namespace tercet
