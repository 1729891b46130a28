#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/messages.hpp"
#include "server/http/api.hpp"
#include "server/http/assets.hpp"
#include "server/hub/metrics.hpp"

namespace tercet {

/// The request is for a room's WebSocket.
struct ToRoom {
  std::string name;
};

/// The request needs the store.
struct ToStore {
  api::Handler handler = nullptr;
  Target target;
  std::string token;
};

using Route = std::variant<HttpResponse, ToRoom, ToStore>;

/// Decides what a request is for.
struct Site {
  ServerUrls urls;
  /// Other sites whose pages may use this server, or "*".
  std::vector<std::string> allowed_origins;
  Assets assets;
  const Metrics& metrics;

  [[nodiscard]] Route route(const HttpRequest& request) const;
  /// Adds the headers that every answer has.
  void finish(const HttpRequest& request, HttpResponse& response) const;
};

/// A URL's scheme, host and port, as a browser would send them in `Origin`.
std::optional<std::string> origin_of(std::string_view url);

}  // namespace tercet
