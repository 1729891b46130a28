#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tercet {

/// A URL or a request's target, taken apart and decoded. Boost.URL stays behind it.
struct Url {
  /// These two in lower case, and the host without brackets.
  std::string scheme;
  std::string host;
  std::string port;
  /// Without empty segments, or empty parameters.
  std::vector<std::string> path;
  std::map<std::string, std::string, std::less<>> query;
  std::string fragment;

  static std::optional<Url> parse(std::string_view text);

  [[nodiscard]] bool is_secure() const { return scheme == "https" || scheme == "wss"; }
  /// HOST:PORT, without a port that the scheme implies.
  [[nodiscard]] std::string authority() const;
  /// Its path as text, such as "/set", or "".
  [[nodiscard]] std::string path_text() const;
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
};

/// A web page's scheme, host and port, as a browser would send them in `Origin`.
std::optional<std::string> origin_of(std::string_view url);

/// Whether the server's own paths begin with this segment, so that it is no part of a prefix.
bool is_page_name(std::string_view segment);

std::string percent_encoded(std::string_view text);

}  // namespace tercet
