#include "server/http/http.hpp"

#include "common/json_writer.hpp"
#include "common/text.hpp"

namespace tercet {
namespace {

std::string percent_decoded(std::string_view text, char plus_means) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = text[i] == '%' && i + 2 < text.size()
                          ? parse_number<unsigned char>(text.substr(i + 1, 2), 16)
                          : std::nullopt;
    if (byte) i += 2;
    decoded += byte ? static_cast<char>(*byte) : text[i] == '+' ? plus_means : text[i];
  }
  return decoded;
}

std::string_view code_of(Status status) {
  switch (status) {
    case Status::unauthorized:
      return "unauthorized";
    case Status::forbidden:
      return "forbidden";
    case Status::not_found:
      return "not_found";
    case Status::method_not_allowed:
      return "method_not_allowed";
    case Status::rate_limited:
      return "rate_limited";
    case Status::unavailable:
      return "unavailable";
    default:
      return "bad_request";
  }
}

}  // namespace

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view{} : found->second;
}

bool HttpRequest::is_for_api() const {
  const std::vector<std::string> path = Target::parse(target).path;
  return !path.empty() && path.front() == "v1";
}

Target Target::parse(std::string_view target) {
  const auto mark = std::min(target.find('?'), target.size());
  Target parsed;
  for (const std::string_view segment : split(target.substr(0, mark), '/')) {
    parsed.path.push_back(percent_decoded(segment, '+'));
  }
  for (const std::string_view pair : split(target.substr(std::min(mark + 1, target.size())), '&')) {
    const auto equals = pair.find('=');
    if (equals == std::string_view::npos || equals + 1 == pair.size()) continue;
    parsed.query[percent_decoded(pair.substr(0, equals), ' ')] =
        percent_decoded(pair.substr(equals + 1), ' ');
  }
  return parsed;
}

std::optional<std::string_view> Target::parameter(std::string_view name) const {
  const auto found = query.find(name);
  if (found == query.end()) return std::nullopt;
  return found->second;
}

HttpResponse json_response(std::string body) {
  return {Status::ok, "application/json", std::move(body), {{"Cache-Control", "no-store"}}};
}

HttpResponse error_response(Status status, std::string_view message) {
  HttpResponse response = json_response(JsonWriter::document([&](JsonWriter& json) {
    json.field("code", code_of(status));
    json.field("message", message);
  }));
  response.status = status;
  if (status == Status::unauthorized) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status >= Status::rate_limited) response.headers.emplace_back("Retry-After", "1");
  return response;
}

HttpResponse error_response(const Refusal& refusal) {
  return error_response(
      refusal.code == Code::rate_limited ? Status::rate_limited : Status::unavailable,
      refusal.message);
}

}  // namespace tercet
