#include "server/http/routes.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/text.hpp"
#include "server/http/handlers.hpp"

namespace tercet {
namespace {

using Immediate = HttpResponse (*)(const Site&, const HttpRequest&, const Url&);

enum class Access {
  /// Anyone. On a private server, under /v1, only those who have given the password.
  usual,
  anyone,
  /// Anyone who can reach the root, even when all else is under a path.
  at_root,
  /// Whoever has the operator's key.
  admin,
};

struct RouteRow {
  std::string_view method;
  /// "*" is any one segment, and "**" all that are left.
  std::string_view pattern;
  /// Null for a room's WebSocket.
  std::variant<std::nullptr_t, Immediate, api::Handler> handler;
  Access access = Access::usual;
};

const auto table = std::to_array<RouteRow>({
    {"GET", "", pages::client},
    {"GET", "g/*", pages::client},
    {"GET", "u/*", pages::client},
    {"GET", "j", pages::client},
    {"GET", "learn", pages::client},
    {"GET", "scores", pages::client},
    {"GET", "me", pages::client},
    {"GET", "daily", pages::client},
    {"GET", "practice", pages::client},
    {"GET", "match", pages::client},
    {"GET", "r/*", pages::room},
    {"GET", "j/*", api::follow_code},
    {"GET", "app/**", pages::file},
    {"GET", "apple-touch-icon.png", pages::file},
    {"GET", "v1/rooms/*", nullptr, Access::anyone},
    {"GET", "v1/server", about::server, Access::anyone},
    {"GET", "v1/check", about::proxy},
    {"GET", "v1/variants", about::variants},
    {"GET", "v1/qr.svg", about::qr_code},
    {"POST", "v1/qr.svg", about::qr_code},
    {"POST", "v1/session", api::open_session, Access::anyone},
    {"GET", "v1/session", api::session},
    {"GET", "v1/rooms", api::rooms},
    {"GET", "v1/rooms/*/history", api::history},
    {"GET", "v1/rooms/*/history.csv", api::history_csv},
    {"GET", "v1/rooms/*/kinds", api::class_kinds},
    {"GET", "v1/codes/*", api::code},
    {"GET", "v1/match", api::match},
    {"GET", "v1/scores", api::scores},
    {"GET", "v1/ratings", api::ratings},
    {"GET", "v1/ladder", api::ladder},
    {"GET", "v1/daily", api::daily},
    {"GET", "v1/games/*", api::game},
    {"GET", "v1/me", api::profile},
    {"PUT", "v1/me", api::update},
    {"DELETE", "v1/me", api::forget},
    {"GET", "v1/me/games", api::own_games},
    {"GET", "v1/players/*", api::public_profile},
    {"POST", "v1/reports", api::report},
    {"GET", "v1/notice", api::notice},
    {"GET", "admin", pages::admin},
    {"GET", "admin/api/load", api::admin::load, Access::admin},
    {"GET", "admin/api/storage", api::admin::storage, Access::admin},
    {"GET", "admin/api/rooms", api::admin::rooms, Access::admin},
    {"GET", "admin/api/people", api::admin::people, Access::admin},
    {"GET", "admin/api/reports", api::admin::reports, Access::admin},
    {"GET", "admin/api/log", api::admin::log, Access::admin},
    {"POST", "admin/api/actions", api::admin::act, Access::admin},
    {"POST", "admin/api/backup", api::admin::backup, Access::admin},
    {"GET", "healthz", about::health, Access::at_root},
    {"GET", "readyz", about::readiness, Access::at_root},
    {"GET", "metrics", about::metrics, Access::at_root},
});

bool fits(const std::vector<std::string>& path, std::string_view pattern) {
  const auto expected = split(pattern, '/');
  const auto is = [](std::string_view segment, std::string_view wanted) {
    return wanted.starts_with('*') || ascii_lower(segment) == wanted;
  };
  if (pattern.ends_with("**") ? path.size() < expected.size() : path.size() != expected.size())
    return false;
  return std::ranges::equal(std::span{path}.first(expected.size()), expected, is);
}

/// The target without the site's base, if it is under that.
std::optional<Url> within(const Site& site, std::optional<Url> target) {
  for (const std::string_view segment : split(site.base(), '/')) {
    if (!target || target->path.empty() ||
        ascii_lower(target->path.front()) != ascii_lower(segment))
      return std::nullopt;
    target->path.erase(target->path.begin());
  }
  return target;
}

Route room_socket(const Site& site, const HttpRequest& request, const Url& target) {
  const auto name = room_name(target.path.back());
  if (!name)
    return error_response(Status::bad_request, "A room's name is 1 to 40 of a-z, 0-9 and -.");
  if (request.wants_websocket) return ToRoom{*name};
  if (!request.headers.contains("sec-websocket-key")) {
    return error_response(Status::bad_request, "This is a WebSocket. The room's page is /r/ROOM.");
  }
  site.proxy_check.note(ProxyFault::no_upgrade, request);
  return error_response(Status::bad_request, advice_for(ProxyFault::no_upgrade));
}

HttpResponse nothing_here(const Site& site) {
  return error_response(Status::not_found,
                        fmt::format("There is nothing here. The game is at {}/.", site.base()));
}

HttpResponse preflight() {
  return {.status = Status::no_content,
          .headers = {{"Access-Control-Allow-Methods", "GET, PUT, POST, DELETE"},
                      {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                      {"Access-Control-Max-Age", "3600"}}};
}

std::string bearer_token(const HttpRequest& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  return ascii_lower(header).starts_with(scheme) ? std::string{trim(header.substr(scheme.size()))}
                                                 : "";
}

/// Puts a check that needs the store before a handler of either kind.
ToStore guarded(void (*check)(const api::Call&), const RouteRow& row, const HttpRequest& request,
                api::Question question) {
  const auto handler = [check, &row, request](const api::Call& call) {
    check(call);
    const auto* immediate = std::get_if<Immediate>(&row.handler);
    return immediate != nullptr ? (*immediate)(call.site, request, call.target)
                                : std::get<api::Handler>(row.handler)(call);
  };
  return {handler, std::move(question)};
}

Route take(const RouteRow& row, const Site& site, const HttpRequest& request, const Url& target) {
  api::Question question{target, bearer_token(request), request.body, request.address};
  if (row.access == Access::admin) {
    // A page that has not been given the key yet is making no guess.
    const Expected<bool> right =
        question.token.empty() ? false
                               : site.hub.quota->judge_guess(
                                     request.address, is_secret(question.token, site.admin_key));
    if (!right) return error_response(right.error());
    if (!*right) return error_response(Status::unauthorized, "That is not the server's admin key.");
  }
  if (site.hub.password && row.access == Access::usual && row.pattern.starts_with("v1/"))
    return guarded(api::require_password, row, request, std::move(question));
  if (const auto* handler = std::get_if<Immediate>(&row.handler))
    return (*handler)(site, request, target);
  if (const auto* handler = std::get_if<api::Handler>(&row.handler))
    return ToStore{*handler, std::move(question)};
  return room_socket(site, request, target);
}

bool is_welcome(const Site& site, const HttpRequest& request) {
  return !request.headers.contains("origin") ||
         site.welcomes(request.header("origin"), request.header("host"));
}

}  // namespace

bool Site::welcomes(std::string_view page, std::string_view host) const {
  const auto origin = origin_of(page);
  const auto is_origin = [&](std::string_view url) {
    return url == "*" || (origin && origin == origin_of(url));
  };
  return is_origin(fmt::format("http://{}", host)) || is_origin(fmt::format("https://{}", host)) ||
         is_origin(hub.urls.public_url) || std::ranges::any_of(allowed_origins, is_origin);
}

bool is_for_api(const Site& site, const HttpRequest& request) {
  const auto target = within(site, Url::parse(request.target));
  return target && (fits(target->path, "v1/**") || fits(target->path, "j/**"));
}

Route route(const Site& site, const HttpRequest& request) {
  const std::optional<Url> whole = Url::parse(request.target);
  if (!whole) return error_response(Status::bad_request, "That address is not well formed.");
  const std::optional<Url> target = within(site, whole);
  if (!target && whole->path.empty()) return redirect(site.base() + '/');

  const bool is_for_admin =
      target && !target->path.empty() && ascii_lower(target->path[0]) == "admin";
  if (is_for_admin && site.admin_key.empty()) return nothing_here(site);

  if (request.by_untrusted_proxy) site.proxy_check.note(ProxyFault::untrusted_proxy, request);
  if (is_for_api(site, request)) {
    if (!is_welcome(site, request)) {
      site.proxy_check.note(ProxyFault::host_rewritten, request);
      return error_response(
          Status::forbidden,
          "Pages from that origin are let in only by the server's --allow-origin.");
    }
    if (request.method == "OPTIONS") return preflight();
  }

  const std::string_view method =
      request.method == "HEAD" ? "GET" : std::string_view{request.method};
  std::string allowed = "GET, HEAD";
  for (const RouteRow& row : table) {
    const std::optional<Url>& url = row.access == Access::at_root ? whole : target;
    if (!url || !fits(url->path, row.pattern)) continue;
    if (row.method == method) return take(row, site, request, *url);
    if (row.method != "GET") allowed += fmt::format(", {}", row.method);
  }
  if (method == "GET") return nothing_here(site);
  HttpResponse response =
      error_response(Status::method_not_allowed, "That method is not for here.");
  response.headers.emplace_back("Allow", allowed);
  return response;
}

void finish(const Site& site, const HttpRequest& request, HttpResponse& response) {
  response.headers.emplace_back(
      "Date", fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  response.headers.emplace_back("X-Content-Type-Options", "nosniff");
  if (!is_for_api(site, request)) return;
  response.headers.emplace_back("Vary", "Origin");
  if (request.headers.contains("origin") && is_welcome(site, request)) {
    response.headers.emplace_back("Access-Control-Allow-Origin", request.header("origin"));
  }
}

}  // namespace tercet
