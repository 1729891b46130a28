// What the value of a flag may be, in any of the ways that it can be given.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include "common/text.hpp"

namespace tercet {

inline constexpr int largest_limit = 1'000'000'000;

/// Accepts what `parse` does.
CLI::Validator readable(auto parse, const std::string& expected) {
  return {[=](const std::string& text) {
            return parse(text) ? "" : fmt::format("{} is not {}", quote(text), expected);
          },
          ""};
}

/// For a list, whose items may be separated by spaces as well as by commas.
auto each_word(auto parse) {
  return [=](std::string_view text) {
    return std::ranges::all_of(split(text, ' '),
                               [&](std::string_view word) { return !!parse(word); });
  };
}

CLI::Validator whole_number(int least, int most);
/// An empty value is what an unset variable leaves, and would quietly turn the setting off.
CLI::Validator not_blank();
/// Its errors never show the value.
CLI::Validator secret(std::size_t least_length, bool only_ascii);
/// Expands a ~ as a shell would have, had the path been typed there.
std::string with_home(const std::string& path);

/// A flag for a count or a duration, which shows its default.
template <class T>
void add_number(CLI::App& app, const std::string& name, T& value, const std::string& help,
                int least = 1, int most = largest_limit) {
  const auto set = [&value](const std::string& text) {
    value = static_cast<T>(parse_number<int>(text).value_or(0));
  };
  auto* option = app.add_option_function<std::string>(name, set, help);
  option->check(whole_number(least, most))->type_name("N");
  if constexpr (std::is_integral_v<T>) {
    option->default_str(std::to_string(value));
  } else {
    option->default_str(std::to_string(value.count()));
  }
}

}  // namespace tercet
