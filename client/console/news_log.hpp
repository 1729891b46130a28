#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/link/loop.hpp"

namespace tercet::console {

/// News that is `shown_elsewhere`, such as a result, has a place of its own on the screen. A
/// `long_answer` covers the table until the next key.
enum class Tone { plain, good, bad, chat, shown_elsewhere, long_answer };

struct News {
  std::string text;
  Tone tone = Tone::plain;
  Moment at;
};

/// What has happened and been said in a room, for the few rows that the screen has for it.
class NewsLog {
 public:
  /// For this long, news of the game does not push a line of chat off the screen.
  static constexpr std::chrono::seconds time_to_read_chat{30};

  void add(News news);
  /// Oldest first, each of one row.
  [[nodiscard]] std::vector<News> rows(int width, std::size_t height, Moment now) const;

 private:
  /// Newest first.
  std::deque<News> items_;
};

}  // namespace tercet::console
