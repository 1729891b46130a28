#include "server/http/routes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text.hpp"
#include "server/http/qr.hpp"

namespace tercet {
namespace {

struct StoreRoute {
  std::string_view method;
  std::string_view pattern;
  api::Handler handler;
};

constexpr std::array store_routes{
    StoreRoute{"GET", "v1/rooms", api::rooms},        StoreRoute{"GET", "v1/scores", api::scores},
    StoreRoute{"GET", "v1/ratings", api::ratings},    StoreRoute{"GET", "v1/ladder", api::ladder},
    StoreRoute{"GET", "v1/daily", api::daily},        StoreRoute{"GET", "v1/games/*", api::game},
    StoreRoute{"GET", "v1/me", api::profile},         StoreRoute{"DELETE", "v1/me", api::forget},
    StoreRoute{"GET", "v1/me/games", api::own_games},
};

constexpr auto pages = name_list("", "r/*", "g/*", "learn", "scores", "me", "daily", "practice");

bool matches(const Target& target, std::string_view pattern) {
  return std::ranges::equal(target.path, split(pattern, '/'),
                            [](std::string_view segment, std::string_view expected) {
                              return expected == "*" || segment == expected;
                            });
}

bool is_welcome(const Site& site, const HttpRequest& request) {
  if (!request.headers.contains("origin")) return true;
  const auto origin = origin_of(request.header("origin"));
  const auto is_origin = [&](std::string_view url) {
    return url == "*" || (origin && origin == origin_of(url));
  };
  const std::string_view host = request.header("host");
  return is_origin(fmt::format("http://{}", host)) || is_origin(fmt::format("https://{}", host)) ||
         is_origin(site.urls.public_url) || std::ranges::any_of(site.allowed_origins, is_origin);
}

HttpResponse plain_text(Status status, std::string text) {
  return {status, "text/plain; charset=utf-8", std::move(text), {{"Cache-Control", "no-store"}}};
}

Route room_socket(const HttpRequest& request, const Target& target) {
  const auto name = room_name(target.path.back());
  if (!name) {
    return error_response(Status::bad_request, "A room's name is 1 to 40 of a-z, 0-9 and -.");
  }
  if (request.wants_websocket) return ToRoom{*name};
  return error_response(Status::bad_request, "This is a WebSocket. The room's page is /r/ROOM.");
}

HttpResponse preflight() {
  return {.status = Status::no_content,
          .headers = {{"Access-Control-Allow-Methods", "GET, DELETE"},
                      {"Access-Control-Allow-Headers", "Authorization"},
                      {"Access-Control-Max-Age", "3600"}}};
}

HttpResponse about(const ServerUrls& urls) {
  const auto or_null = [](const std::string& url) {
    return url.empty() ? std::nullopt : std::optional{url};
  };
  return api::document([&](JsonWriter& json) {
    json.field("version", TERCET_VERSION);
    json.field("public_url", or_null(urls.public_url));
    json.field("lan_url", or_null(urls.lan_url));
  });
}

HttpResponse qr_code(const Target& target) {
  const std::string_view text = target.parameter("text").value_or("");
  if (text.empty() || text.size() > max_qr_bytes) {
    return error_response(Status::bad_request,
                          fmt::format("\"text\" must be 1 to {} bytes.", max_qr_bytes));
  }
  return {Status::ok, "image/svg+xml", qr_svg(text), {{"Cache-Control", "private, max-age=3600"}}};
}

std::string bearer_token(const HttpRequest& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  return ascii_lower(header).starts_with(scheme) ? std::string{trim(header.substr(scheme.size()))}
                                                 : "";
}

HttpResponse get(const Site& site, const HttpRequest& request, const Target& target) {
  if (std::ranges::any_of(pages, [&](std::string_view page) { return matches(target, page); })) {
    return site.assets.serve("index.html", request);
  }
  if (target.path.front() == "app") {
    return site.assets.serve(
        fmt::to_string(fmt::join(target.path.begin() + 1, target.path.end(), "/")), request);
  }
  if (matches(target, "v1/server")) return about(site.urls);
  if (matches(target, "v1/qr.svg")) return qr_code(target);
  if (matches(target, "healthz")) return plain_text(Status::ok, "ok\n");
  if (matches(target, "metrics")) return plain_text(Status::ok, site.metrics.text());
  if (matches(target, "readyz")) {
    return site.metrics.stalled == 0 ? plain_text(Status::ok, "ready\n")
                                     : plain_text(Status::unavailable, "the store is failing\n");
  }
  return error_response(Status::not_found, "There is nothing here. The game is at /.");
}

}  // namespace

std::optional<std::string> origin_of(std::string_view url) {
  std::string origin = ascii_lower(url);
  const bool secure = origin.starts_with("https://");
  if (!secure && !origin.starts_with("http://")) return std::nullopt;
  const std::size_t host = origin.find('/') + 2;
  origin.resize(std::min(origin.find_first_of("/?#", host), origin.size()));
  if (origin.ends_with(secure ? ":443" : ":80")) origin.resize(origin.rfind(':'));
  if (origin.size() <= host || printable(origin) != origin) return std::nullopt;
  return origin;
}

Route Site::route(const HttpRequest& request) const {
  Target target = Target::parse(request.target);
  const bool is_api = request.is_for_api();
  if (is_api && !is_welcome(*this, request)) {
    return error_response(Status::forbidden,
                          "Pages from that origin are let in only by the server's --allow-origin.");
  }
  if (is_api && request.method == "OPTIONS") return preflight();

  const std::string_view method =
      request.method == "HEAD" ? "GET" : std::string_view{request.method};
  for (const StoreRoute& each : store_routes) {
    if (each.method != method || !matches(target, each.pattern)) continue;
    return ToStore{each.handler, std::move(target), bearer_token(request)};
  }
  if (method != "GET") {
    HttpResponse response =
        error_response(Status::method_not_allowed, "That method is not for here.");
    response.headers.emplace_back("Allow",
                                  matches(target, "v1/me") ? "GET, HEAD, DELETE" : "GET, HEAD");
    return response;
  }
  if (matches(target, "v1/rooms/*")) return room_socket(request, target);
  return get(*this, request, target);
}

void Site::finish(const HttpRequest& request, HttpResponse& response) const {
  response.headers.emplace_back("X-Content-Type-Options", "nosniff");
  if (!request.is_for_api()) return;
  response.headers.emplace_back("Vary", "Origin");
  if (request.headers.contains("origin") && is_welcome(*this, request)) {
    response.headers.emplace_back("Access-Control-Allow-Origin", request.header("origin"));
  }
}

}  // namespace tercet
