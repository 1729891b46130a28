#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tercet {

struct ConfigLine {
  int number = 0;
  /// As a flag spells it, without the dashes before.
  std::string key;
  std::string value;
};

/// Reads lines of `key = value`, as saved by any editor. Throws an error that names the line.
std::vector<ConfigLine> parse_config(std::string_view text);

}  // namespace tercet
