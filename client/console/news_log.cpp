#include "client/console/news_log.hpp"

#include <algorithm>

#include "client/console/terminal.hpp"

namespace tercet::console {

void NewsLog::add(News news) {
  constexpr std::size_t most_kept = 60;
  if (news.tone != Tone::shown_elsewhere) items_.push_front(std::move(news));
  if (items_.size() > most_kept) items_.pop_back();
}

std::vector<News> NewsLog::rows(int width, std::size_t height, Moment now) const {
  const auto is_unread = [&](const News& item) {
    return item.tone == Tone::chat && now - item.at < time_to_read_chat;
  };
  std::size_t kept_for_chat = 0;
  for (const News& item : items_) {
    if (is_unread(item)) kept_for_chat += wrapped(item.text, width).size();
  }
  std::vector<News> rows;
  for (const News& item : items_) {
    auto parts = wrapped(item.text, width);
    std::size_t room = height - rows.size();
    if (is_unread(item)) {
      kept_for_chat -= parts.size();
    } else if (&item != &items_.front() || item.tone != Tone::bad) {
      // The newest has a row, unless that is the only one and it is not about this player. If it
      // says what went wrong, it has all that it needs.
      const bool has_a_row = &item == &items_.front() && (height > 1 || item.tone != Tone::plain);
      room = std::max<std::size_t>(room - std::min(kept_for_chat, room), has_a_row ? 1 : 0);
      if (!rows.empty() && parts.size() > room) continue;
    }
    for (parts.resize(std::min(parts.size(), room)); !parts.empty(); parts.pop_back())
      rows.push_back({std::string{parts.back()}, item.tone});
  }
  std::ranges::reverse(rows);
  return rows;
}

}  // namespace tercet::console
