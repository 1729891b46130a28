#include "server/http/api.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <fmt/format.h>
#include <algorithm>
#include "common/json_reader.hpp"
#include "common/text.hpp"
#include "server/accounts/keys.hpp"

namespace tercet::api {
namespace {

constexpr std::size_t max_limit = 100;
/// Deeper pages would cost the reading thread more than anyone should be able to ask of it.
constexpr std::size_t max_offset = 10'000;

std::size_t number(const Url& target, std::string_view name, std::size_t least, std::size_t most,
                   std::size_t fallback) {
  const auto text = target.parameter(name);
  const auto value = text ? parse_number<std::size_t>(*text) : fallback;
  if (value && *value >= least && *value <= most) return *value;
  throw Failure{Status::bad_request,
                fmt::format("\"{}\" must be a whole number from {} to {}.", name, least, most)};
}

}  // namespace

const Person& Call::person() const {
  if (account.is_known()) return account.person;
  if (!proof.token.empty()) throw Failure{why_unknown(account)};
  throw Failure{Status::unauthorized, "This needs \"Authorization: Bearer TOKEN\"."};
}

std::string Call::room() const {
  const auto rooms = std::ranges::find(target.path, "rooms", ascii_lower);
  return room_name(*std::next(rooms)).value_or("");
}

void Call::charge_storage(std::size_t bytes) const {
  allowed(site.hub.quota->allow_storing(proof.address));
  site.hub.quota->note_stored(proof.address, bytes);
}

void Call::read_body(std::string_view example,
                     const std::function<void(const Field&)>& read) const {
  const Json json = parse_object(request.body.empty() ? "{}" : request.body);
  if (json.is_null())
    throw Failure{Status::bad_request, fmt::format("The body must be JSON, such as {}.", example)};
  try {
    read({json, "body"});
  } catch (const Unreadable& error) {
    throw Failure{error.refusal};
  }
}

std::size_t Call::choice(std::string_view name, std::span<const std::string_view> names,
                         std::size_t fallback) const {
  const auto text = target.parameter(name);
  if (!text) return fallback;
  const auto found = std::ranges::find(names, *text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Failure{Status::bad_request, fmt::format("\"{}\" must be one of {}, not {}.", name,
                                                 fmt::join(names, ", "), quote(*text))};
}

Page Call::page() const {
  return {number(target, "offset", 0, max_offset, 0),
          number(target, "limit", 1, max_limit, Page{}.limit),
          percent_encoded(target.parameter("after").value_or(""))};
}

std::optional<std::string> Call::link_to(std::size_t offset, const std::string& after) const {
  if (offset > max_offset) return std::nullopt;
  std::string link = site.base() + target.path_text() + '?';
  for (const auto& [name, value] : target.query) {
    if (name != "offset" && name != "after")
      link += fmt::format("{}={}&", percent_encoded(name), percent_encoded(value));
  }
  return fmt::format("{}after={}&offset={}", link, after, offset);
}

HttpResponse with_news_for_rooms(HttpResponse response) {
  response.has_news_for_rooms = true;
  return response;
}

HttpResponse csv_file(std::string csv, std::string_view name) {
  std::string plain = fmt::format("tercet-{}.csv", name);
  std::ranges::replace_if(
      plain,
      [](char each) {
        return std::string_view{R"(/\:*?"<>|%)"}.find(each) != std::string_view::npos;
      },
      '-');
  const std::string whole = plain;
  std::ranges::replace_if(
      plain, [](char each) { return each < ' ' || each > '~'; }, '_');
  std::string disposition = fmt::format("attachment; filename=\"{}\"", plain);
  if (plain != whole) disposition += "; filename*=UTF-8''" + percent_encoded(whole);
  return {Status::ok,
          "text/csv; charset=utf-8",
          std::move(csv),
          {{"Content-Disposition", disposition}, {"Cache-Control", "no-store"}}};
}

HttpResponse answer(const std::function<HttpResponse(const Call&)>& handler, Call call) {
  try {
    if (!call.proof.token.empty() || !call.proof.user.empty())
      look_up(call.db, call.proof.claimant(), call.account);
    call.db.wait();
    return handler(call);
  } catch (const Failure& failure) {
    return failure.response;
  } catch (const std::exception& error) {
    return store_failure(error);
  }
}

HttpResponse store_failure(const std::exception& error) {
  spdlog::error("a request could not be answered: {}", error.what());
  return error_response(Status::unavailable, "The server cannot reach its records just now.");
}

}  // namespace tercet::api
