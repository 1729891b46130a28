#include "server/cli/flag_sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include "common/names.hpp"
#include "common/text.hpp"
#include "server/cli/config_file.hpp"

namespace tercet {
namespace {

std::optional<std::string> variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread yet
  return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
}

bool is_setting(const CLI::Option& option) {
  return !option.check_lname("help") && !option.check_lname("version");
}

/// Gives a flag a value, as if it had been typed. `source` is named in any error.
void supply(CLI::Option& option, const std::string& value, const std::string& source) {
  try {
    option.add_result(value)->run_callback();
  } catch (const CLI::Error& error) {
    throw std::runtime_error(fmt::format("{}: {}", source, error.what()));
  }
}

}  // namespace

std::string environment(const char* name) { return variable(name).value_or(""); }

void read_variables(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    std::string name = "TERCET_" + option->get_single_name();
    std::ranges::transform(name, name.begin(), [](char letter) {
      return letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    });
    // An empty one means nothing, unless going without would open the server or lose its games.
    const bool must_not_be_empty =
        std::ranges::count(
            name_list("password", "admin-key", "blocked-words", "data", "database", "user-header"),
            option->get_single_name()) > 0;
    const auto value = variable(name.c_str());
    if (value && (!value->empty() || must_not_be_empty) && is_setting(*option) && option->empty())
      supply(*option, *value, name);
  }
}

void read_config_file(CLI::App& app, const std::string& path) {
  const std::string text = read_text_file(path, "config file");
  const auto overridden = app.get_options([](CLI::Option* option) { return !option->empty(); });
  try {
    for (const auto& [number, key, value] : parse_config(text)) {
      const std::string source = fmt::format("line {}", number);
      CLI::Option* option = app.get_option_no_throw("--" + key);
      if (option == nullptr || !is_setting(*option) || key == "config") {
        throw std::runtime_error(fmt::format("{}: unknown key {}", source, quote(key)));
      }

      if (std::ranges::find(overridden, option) == overridden.end()) supply(*option, value, source);
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}, {}", path, error.what()));
  }
}

}  // namespace tercet
