#include "server/http/api.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "server/hub/secrets.hpp"

namespace tercet::api {
namespace {

constexpr std::size_t max_limit = 100;
/// Deeper pages would cost the reading thread more than anyone should be able to ask of it.
constexpr std::size_t max_offset = 10'000;

std::size_t number(const Target& target, std::string_view name, std::size_t least, std::size_t most,
                   std::size_t fallback) {
  const auto text = target.parameter(name);
  const auto value = text ? parse_number<std::size_t>(*text) : fallback;
  if (value && *value >= least && *value <= most) return *value;
  throw Failure{Status::bad_request,
                fmt::format("\"{}\" must be a whole number from {} to {}.", name, least, most)};
}

bool is_plain_word(std::string_view text) {
  return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

}  // namespace

Person Call::viewer() const {
  return token_.empty() ? Person{} : find_person(db, credential_of(token_)).value_or(Person{});
}

Person Call::owner() const {
  Person person = viewer();
  if (person.id != PersonId::nobody) return person;
  throw Failure{Status::unauthorized, token_.empty() ? "This needs \"Authorization: Bearer TOKEN\"."
                                                     : "This server does not know that token."};
}

std::size_t Call::choice(std::string_view name, std::span<const std::string_view> names,
                         std::size_t fallback) const {
  const auto text = target_.parameter(name);
  if (!text) return fallback;
  const auto found = std::ranges::find(names, *text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Failure{Status::bad_request, fmt::format("\"{}\" must be one of {}, not {}.", name,
                                                 fmt::join(names, ", "), quote(*text))};
}

Page Call::page() const {
  return {number(target_, "offset", 0, max_offset, 0),
          number(target_, "limit", 1, max_limit, Page{}.limit)};
}

std::optional<std::string> Call::link_to(std::size_t offset) const {
  if (offset > max_offset) return std::nullopt;
  std::string link = fmt::format("/{}?", fmt::join(target_.path, "/"));
  for (const auto& [name, value] : target_.query) {
    if (name == "offset" || !is_plain_word(name) || !is_plain_word(value)) continue;
    link += fmt::format("{}={}&", name, value);
  }
  return fmt::format("{}offset={}", link, offset);
}

HttpResponse answer(Handler handler, const Call& call) {
  try {
    return handler(call);
  } catch (const Failure& failure) {
    return error_response(failure.status, failure.message);
  } catch (const std::exception& error) {
    spdlog::error("a request could not be answered: {}", error.what());
    return error_response(Status::unavailable, "The server cannot read its records just now.");
  }
}

}  // namespace tercet::api
