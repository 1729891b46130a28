// The HTTP routes that read the store. They run on its reading thread, never on a game's.
#pragma once

#include <string>

#include "common/json_writer.hpp"
#include "server/http/http.hpp"
#include "server/store/queries.hpp"

namespace tercet::api {

/// One request, with what every route needs to answer it. A bad parameter throws a Failure,
/// which `answer` catches.
class Call {
 public:
  Call(Database& database, Time time, const Target& target, std::string_view token)
      : db(database), now(time), target_(target), token_(token) {}

  Database& db;
  Time now;

  [[nodiscard]] const Target& target() const { return target_; }
  /// Whoever the token names: nobody, without a good one.
  [[nodiscard]] Person viewer() const;
  /// The same, but a good token is required.
  [[nodiscard]] Person owner() const;

  /// The place of the parameter's value among `names`, or of `fallback` if it has none.
  [[nodiscard]] std::size_t choice(std::string_view name, std::span<const std::string_view> names,
                                   std::size_t fallback = 0) const;
  template <Named Enum>
  [[nodiscard]] Enum choice(std::string_view name, Enum fallback) const {
    return static_cast<Enum>(choice(name, names_of(fallback), static_cast<std::size_t>(fallback)));
  }

  /// Writes `items` and `next` for the page asked for. `fill` is given each item and its rank.
  void write_page(JsonWriter& json, auto&& fetch, auto&& fill) const {
    const Page asked = page();
    auto items = fetch(Page{asked.offset, asked.limit + 1});
    const bool more = items.size() > asked.limit;
    if (more) items.pop_back();
    std::size_t rank = asked.offset;
    json.objects("items", items, [&](const auto& item) { fill(item, ++rank); });
    json.field("next", more ? link_to(asked.offset + asked.limit) : std::nullopt);
  }

 private:
  [[nodiscard]] Page page() const;
  [[nodiscard]] std::optional<std::string> link_to(std::size_t offset) const;

  const Target& target_;
  std::string_view token_;
};

using Handler = HttpResponse (*)(const Call&);

/// Runs a handler, and turns what it throws into an answer.
HttpResponse answer(Handler handler, const Call& call);

struct Failure {
  Status status = Status::bad_request;
  std::string message;
};

HttpResponse document(auto&& fill) { return json_response(JsonWriter::document(fill)); }

// api_lists.cpp
HttpResponse rooms(const Call& call);
HttpResponse scores(const Call& call);
HttpResponse ratings(const Call& call);
HttpResponse ladder(const Call& call);
HttpResponse daily(const Call& call);

// api_games.cpp
HttpResponse game(const Call& call);
HttpResponse profile(const Call& call);
HttpResponse own_games(const Call& call);
HttpResponse forget(const Call& call);

/// A cell that a spreadsheet takes as text, even if it looks like a formula or a number.
std::string csv_text(std::string_view text);

}  // namespace tercet::api
