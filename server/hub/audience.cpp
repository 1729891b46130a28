#include "server/hub/audience.hpp"

#include "common/standings.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

/// In bytes, with each write to a socket counted as the bytes that cost as much. It lets the
/// fullest room have seven states a second.
constexpr Rate sending{80'000'000, 1s, 12'000'000};
constexpr std::int64_t cost_of_a_write = 2000;
constexpr std::int64_t standings_bytes_at_once = 100'000;
constexpr Millis standings_gap = 2ms;

std::string_view reason_for(CloseCode code) {
  if (code == CloseCode::replaced) return "Your seat was taken over from another window.";
  return code == CloseCode::removed ? "You have been removed from the room." : "";
}

}  // namespace

GuestPtr Audience::find(PlayerId player) const {
  const auto found = by_player_.find(player);
  return found != by_player_.end() && found->second->stage == Guest::Stage::inside ? found->second
                                                                                   : nullptr;
}

void Audience::add(const GuestPtr& guest) {
  guests_.push_back(guest);
  by_player_[guest->player] = guest;
}

void Audience::remove(const Guest& guest) {
  const auto found = by_player_.find(guest.player);
  if (found != by_player_.end() && found->second.get() == &guest) by_player_.erase(found);
  std::erase_if(guests_, [&](const GuestPtr& each) { return each.get() == &guest; });
}

void Audience::send(std::span<const GuestPtr> to, const LetterPtr& letter, Instant now) {
  crowded_ = crowded_ || budget_.has(sending) > now;
  std::int64_t sent = 0;
  for (const GuestPtr& guest : to) {
    if (guest->peer == nullptr || !(guest->welcomed || letter->is<Welcome>())) continue;
    if (letter->is<Standings>()) {
      if (!std::exchange(guest->standings, letter)) awaiting_standings_.push_back(guest);
    } else if (std::exchange(guest->welcomed, true) &&
               (crowded_ || !guest->mailbag.empty() || guest->peer->is_behind())) {
      guest->mailbag.put(letter);
    } else {
      hand_over(*guest, letter, letter->text, now);
      ++sent;
    }
  }
  budget_.charge(sending, now, sent * (std::ssize(letter->text) + cost_of_a_write));
  pass_standings_on(now);
}

void Audience::close(Guest& guest, CloseCode code, Instant now) {
  empty_mailbag(guest, now);
  if (guest.peer != nullptr) guest.peer->close(code, reason_for(code));
  remove(guest);
}

void Audience::catch_up(Guest& guest, Instant now) {
  if (!crowded_) empty_mailbag(guest, now);
}

void Audience::release(Instant now) {
  pass_standings_on(now);
  if (!crowded_ || budget_.has(sending) > now) return;
  crowded_ = false;
  for (const GuestPtr& guest : guests_) {
    if (guest->peer != nullptr && !guest->peer->is_behind()) empty_mailbag(*guest, now);
  }
}

std::optional<Instant> Audience::next_release() const {
  return earliest(crowded_ ? std::optional{budget_.has(sending)} : std::nullopt,
                  awaiting_standings_.empty() ? std::nullopt : std::optional{next_standings_});
}

std::int64_t Audience::hand_over(Guest& guest, const LetterPtr& letter, std::string_view text,
                                 Instant now) {
  if (letter->seq) guest.sent.note(*letter->seq, now);
  if (letter->standings && guest.takes_partial_standings) {
    if (const LetterPtr known = std::exchange(guest.standings_known, letter)) {
      if (!abridgement_ || abridgement_->from != known || abridgement_->to != letter) {
        abridgement_ = std::make_unique<Abridgement>(Abridgement{
            known, letter, write_message(abridged(*known->standings, *letter->standings))});
      }
      text = abridgement_->text;
    }
  }
  guest.send(text);
  return std::ssize(text);
}

void Audience::empty_mailbag(Guest& guest, Instant now) {
  if (guest.mailbag.empty()) return;

  std::int64_t cost = cost_of_a_write;
  guest.mailbag.empty_into([&](const LetterPtr& letter, std::string_view text) {
    cost += hand_over(guest, letter, text, now);
  });
  budget_.charge(sending, now, cost);
}

void Audience::pass_standings_on(Instant now) {
  if (awaiting_standings_.empty() || now < next_standings_) return;
  auto next = awaiting_standings_.begin();
  for (std::int64_t bytes = 0; bytes < standings_bytes_at_once && next != awaiting_standings_.end();
       ++next) {
    Guest& guest = **next;
    LetterPtr letter = std::exchange(guest.standings, nullptr);
    if (guest.peer == nullptr) continue;
    if (guest.mailbag.empty() && !guest.peer->is_behind()) {
      bytes += hand_over(guest, letter, letter->text, now) + cost_of_a_write;
    } else {
      guest.mailbag.put(std::move(letter));
    }
  }
  awaiting_standings_.erase(awaiting_standings_.begin(), next);
  next_standings_ = now + standings_gap;
}

}  // namespace tercet
