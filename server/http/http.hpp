// HTTP as plain values, so that the routes need no socket and no Beast.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/refusal.hpp"

namespace tercet {

enum class Status : unsigned {
  ok = 200,
  no_content = 204,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  rate_limited = 429,
  unavailable = 503,
};

struct HttpRequest {
  std::string method;
  std::string target;
  /// By their names in lower case. Repeated lines are joined with commas.
  std::map<std::string, std::string, std::less<>> headers;
  bool wants_websocket = false;

  /// Whether it is for something under /v1, however that is spelt.
  [[nodiscard]] bool is_for_api() const;
  [[nodiscard]] std::string_view header(std::string_view name) const;
};

struct HttpResponse {
  Status status = Status::ok;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

/// A request's target, taken apart and decoded.
struct Target {
  std::vector<std::string> path;
  std::map<std::string, std::string, std::less<>> query;

  static Target parse(std::string_view target);
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
};

HttpResponse json_response(std::string body);
HttpResponse error_response(Status status, std::string_view message);
HttpResponse error_response(const Refusal& refusal);

}  // namespace tercet
