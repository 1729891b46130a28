#pragma once

#include <string>
#include <variant>

#include "server/http/api.hpp"

namespace tercet {

/// The request is for a room's WebSocket.
struct ToRoom {
  std::string name;
};

/// The request needs the store, and so its thread.
struct ToStore {
  std::function<HttpResponse(const api::Call&)> handler;
  api::Question question;
};

using Route = std::variant<HttpResponse, ToRoom, ToStore>;

/// Whether it counts against its address's rate: all under /v1 and /j, however that is spelt.
bool is_for_api(const Site& site, const HttpRequest& request);

/// Decides what a request is for.
Route route(const Site& site, const HttpRequest& request);

/// Adds the headers that every answer has.
void finish(const Site& site, const HttpRequest& request, HttpResponse& response);

}  // namespace tercet
