// What a session tells its player.

#include <fmt/format.h>

#include <utility>

#include "client/console/records.hpp"
#include "client/console/session.hpp"
#include "common/standings.hpp"
#include "common/text.hpp"

namespace tercet::console {
namespace {

Tone tone_of(const Event& event, PlayerId me) {
  if (event.kind == EventKind::game_over) return Tone::shown_elsewhere;
  if (event.player != me) return Tone::plain;
  if (event.kind == EventKind::set_taken) return Tone::good;
  return event.points.value_or(0) < 0 ? Tone::bad : Tone::plain;
}

}  // namespace

void Session::tell(const std::string& news, Tone tone) const {
  if (!news.empty()) handlers_.on_news({printable(news), tone, moment_now()});
}

std::vector<News> Session::answer_to(const std::function<void()>& act) {
  std::vector<News> answer;
  auto usual = std::exchange(handlers_.on_news, [&](const News& news) { answer.push_back(news); });
  act();
  handlers_.on_news = std::move(usual);
  return answer;
}

void Session::on(const ChatLine& line) {
  last_line_ = line.line;
  last_lines_[line.player] = line.line;
  if (!ignored_.contains(line.player))
    tell(fmt::format("<{}> {}", line.name, line.text), Tone::chat);
}

std::optional<std::size_t> Session::last_line_of(PlayerId player) const {
  const auto found = last_lines_.find(player);
  return found == last_lines_.end() ? std::nullopt : std::optional{found->second};
}

void Session::set_ignored(PlayerId player, bool ignored) {
  if (ignored) {
    ignored_.insert(player);
  } else {
    ignored_.erase(player);
  }
  tell(ignored ? "You will not see their chat." : "You will see their chat again.");
}

void Session::on(const Arrivals& arrivals) {
  for (const Arrival& each : arrivals.people) {
    if (std::ranges::count(arrivals_, each.number, &Arrival::number) == 0)
      tell(fmt::format("{} is waiting. Type :admit, or :decline, with a name or for everyone.",
                       each.name));
  }
  arrivals_ = arrivals.people;
}

void Session::on(const EarlierChat& log) {
  for (const ChatLine& line : log.lines) {
    if (line.line > last_line_) on(line);
  }
}

void Session::on(const Standings& standings) {
  const bool is_news = standings.scored &&
                       (!standings_ || !standings_->scored || standings_->round != standings.round);
  standings_ = completed(standings_.value_or(Standings{}), standings);
  if (is_news) tell(round_words(*standings_, me_), Tone::good);
}

void Session::on(const Notice& notice) {
  if (notice.code == "storage_down") trouble_ = "The server cannot save. Play is waiting...";
  if (notice.code.starts_with("approval")) trouble_ = notice.message;
  if (notice.code == "signed_out" || notice.code == "identity_deleted")
    room_exit_.failure = printable(notice.message);
  if (notice.code == "storage_up") trouble_.clear();
  if (notice.code == "operator_ended") return;
  if (notice.code != "operator") hand_.drop_picks();
  tell(notice.message, trouble_.empty() ? Tone::plain : Tone::bad);
}

void Session::tell_news(const State& before) {
  bool told_over = false;
  for (const Event& event : state_.events) {
    told_over = told_over || event.kind == EventKind::game_over;
    const Player* was = event.player ? before.find(*event.player) : nullptr;
    if (event.kind == EventKind::renamed && was != nullptr && was->id != me_ &&
        was->name != event.name) {
      tell(fmt::format("{} is now called {}.", was->name, event.name));
    } else {
      tell(event_words(event, state_, me_, face()), tone_of(event, me_));
    }
  }
  if (state_.phase == Phase::playing) {
    const std::vector<std::string> tips = opening_tips(state_);
    if (std::exchange(tips_given_, tips) != tips) {
      for (const std::string& tip : tips) tell(tip);
    }
  }
  if (!state_.result) result_.clear();
  if (!state_.game || state_.game == before.game) return;
  if (!told_over)
    tell(event_words({EventKind::game_over}, state_, me_, face()), Tone::shown_elsewhere);
  tell_result(state_.game.value_or(GameId{}));
}

void Session::tell_refusal(const Refusal& refusal, const Command& command) const {
  const auto* claim = std::get_if<command::Claim>(&command);
  const Player* winner = refusal.margin ? state_.find(refusal.margin->winner) : nullptr;
  if (refusal.margin && winner != nullptr) {
    tell(fmt::format("{} was {} ms quicker.",
                     state_.settings.hide_scores ? "Someone" : winner->name,
                     refusal.margin->by.count()));
  } else if (claim != nullptr && (refusal.reason == "broken" || refusal.reason == "broken_quad")) {
    tell(fmt::format("Not a {}: {}.", claim->cards.size() == 3 ? "set" : "match",
                     why_not_a_match(claim->cards, refusal.broken, face())),
         Tone::bad);
  } else {
    tell(refusal.message, Tone::bad);
  }
}

void Session::tell_result(GameId game) {
  result_ = {own_result_words(state_, me_)};
  tell(result_.front(), Tone::shown_elsewhere);
  ask("/v1/games/" + to_string(game), [this, game](const Fetched& replay) {
    std::vector<std::string> lines =
        replay.ok() ? lessons_of(replay.body(), face()) : std::vector{replay.message()};
    lines.insert(lines.end(), {"", fmt::format("Replay: {}/g/{}", base_url_, to_string(game))});
    for (const std::string& line : lines) {
      tell(line, Tone::shown_elsewhere);
      if (state_.game == game) result_.push_back(printable(line));
    }
  });
}

void Session::tell_history() {
  ask(fmt::format("/v1/rooms/{}/history?limit=1", launch_.room), [this](const Fetched& history) {
    if (!history.ok()) return tell(history.message(), Tone::bad);
    for (const std::string& line : history_lines(history.body(), base_url_))
      tell(line, Tone::long_answer);
  });
}

void Session::update_advice() {
  const std::string advice = advice_words(state_, standings_.value_or(Standings{}), me_);
  if (std::exchange(advice_, advice) != advice) tell(advice, Tone::shown_elsewhere);
}

void Session::ask(const std::string& path, std::function<void(const Fetched&)> then) {
  fetches_.emplace_back(client_.loop, client_.server, path, client_.identity->token(),
                        [this, then = std::move(then)](const Fetched& answer) {
                          fetches_.remove_if(std::mem_fn(&BackgroundFetch::is_done));
                          then(answer);
                          handlers_.on_change(nullptr);
                        });
}

}  // namespace tercet::console
