#include "common/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "common/names.hpp"
#include "common/text.hpp"

namespace tercet {

namespace urls = boost::urls;

std::optional<Url> Url::parse(std::string_view text) {
  // Browsers leave such as | and [ in a path or a query as they are, and people leave spaces.
  const std::size_t mark = text.starts_with('/') ? std::string_view::npos : text.find("://");
  const std::size_t rest = mark == std::string_view::npos
                               ? 0
                               : std::min(text.find_first_of("/?#", mark + 3), text.size());
  std::string strict{text.substr(0, rest)};
  for (const char byte : text.substr(rest)) {
    const bool is_legal = urls::pchars(static_cast<unsigned char>(byte)) ||
                          std::string_view{"/?#%"}.find(byte) != std::string_view::npos;
    strict += is_legal ? std::string(1, byte) : percent_encoded({&byte, 1});
  }
  const auto parsed = text.starts_with('/') ? urls::parse_uri(strict.insert(0, "http://here"))
                                            : urls::parse_uri(strict);
  // Boost 1.81 takes what follows the digits of a port for a path.
  if (!parsed || !(parsed->encoded_path().empty() || parsed->is_path_absolute()))
    return std::nullopt;

  Url url{ascii_lower(parsed->scheme()), ascii_lower(parsed->host_address()),
          std::string{parsed->port()}};
  for (const std::string& segment : parsed->segments()) {
    if (!segment.empty()) url.path.push_back(segment);
  }
  // After "?#", Boost 1.81 miscounts the parameters, and would read past the end of the text.
  for (const auto& parameter :
       parsed->encoded_query().empty() ? urls::params_view{} : parsed->params()) {
    if (!parameter.value.empty()) url.query[parameter.key] = parameter.value;
  }
  url.fragment = parsed->fragment();
  return url;
}

std::string Url::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
  return port.empty() || port == (is_secure() ? "443" : "80") ? name : name + ':' + port;
}

std::string Url::path_text() const {
  std::string text;
  for (const std::string& segment : path) text += '/' + percent_encoded(segment);
  return text;
}

std::optional<std::string_view> Url::parameter(std::string_view name) const {
  const auto found = query.find(name);
  if (found == query.end()) return std::nullopt;
  return found->second;
}

std::optional<std::string> origin_of(std::string_view url) {
  const auto parsed = url.starts_with('/') || url.find(' ') != std::string_view::npos
                          ? std::nullopt
                          : Url::parse(url);
  if (!parsed || (parsed->scheme != "http" && parsed->scheme != "https")) return std::nullopt;
  if (parsed->host.empty() || parsed->host.find_first_not_of(
                                  "abcdefghijklmnopqrstuvwxyz0123456789.-_:") != std::string::npos)
    return std::nullopt;
  return parsed->scheme + "://" + parsed->authority();
}

bool is_page_name(std::string_view segment) {
  constexpr auto pages = name_list("r", "g", "j", "u", "v1", "daily", "learn", "scores", "me",
                                   "practice", "match", "admin");
  return std::ranges::count(pages, ascii_lower(segment)) > 0;
}

std::string percent_encoded(std::string_view text) {
  return urls::encode(text, urls::unreserved_chars);
}

}  // namespace tercet
