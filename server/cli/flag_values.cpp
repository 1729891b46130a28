#include "server/cli/flag_values.hpp"

#include "common/names.hpp"
#include "server/cli/flag_sources.hpp"

namespace tercet {

CLI::Validator whole_number(int least, int most) {
  const auto in_range = [=](std::string_view text) {
    const auto number = parse_number<int>(text);
    return number && *number >= least && *number <= most;
  };
  return readable(in_range, fmt::format("a whole number from {} to {}", least, most));
}

CLI::Validator not_blank() {
  return {[](const std::string& text) {
            return trim(text).empty() ? "it is empty. Give a value, or leave the setting out" : "";
          },
          ""};
}

CLI::Validator secret(std::size_t least_length, bool only_ascii) {
  const auto fault_of = [=](const std::string& given) -> std::string {
    const std::string text = ascii_lower(trim(given));
    if (std::ranges::count(name_list("key", "password", "text", "secret", "changeme"),
                           trim(text.substr(0, text.find(" #")))) > 0)
      return "that is the placeholder of an example. Choose a secret of your own";
    if (text.size() < least_length)
      return fmt::format("it must have at least {} characters", least_length);
    if (only_ascii && std::ranges::any_of(text, [](char each) { return each < ' ' || each > '~'; }))
      return "it must be printable ASCII, which is all that a browser can send";
    return "";
  };
  return {fault_of, ""};
}

std::string with_home(const std::string& path) {
  if (!path.starts_with('~')) return path;
  if ((path != "~" && !path.starts_with("~/")) || environment("HOME").empty()) {
    throw CLI::ValidationError(fmt::format(
        "{} starts with a ~ that cannot be expanded. Give the whole path", quote(path)));
  }
  return environment("HOME") + path.substr(1);
}

}  // namespace tercet
