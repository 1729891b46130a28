#include "server/cli/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "common/text.hpp"

namespace tercet {
namespace {

std::string_view value_in(std::string_view text) {
  text = trim(text);
  if (text.starts_with('"') || text.starts_with('\'')) {
    const auto close = text.find(text.front(), 1);
    const std::string_view rest =
        close == std::string_view::npos ? text : trim(text.substr(close + 1));
    if (rest.empty() || rest.starts_with('#')) return text.substr(1, close - 1);
  }
  return trim(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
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
    const std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    const auto equals = line.find('=');
    if (equals == std::string_view::npos) {
      // The line itself is not shown, since it may hold a password.
      throw std::runtime_error(fmt::format("line {}: expected \"key = value\"", number));
    }
    std::string key = ascii_lower(trim(line.substr(0, equals)));
    std::ranges::replace(key, '_', '-');
    lines.push_back({number, std::move(key), std::string{value_in(line.substr(equals + 1))}});
  }
  return lines;
}

}  // namespace tercet
