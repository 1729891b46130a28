#include "server/hub/hosted_room.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "common/wire.hpp"
#include "server/hub/codec.hpp"

namespace tercet {
namespace {

std::string_view reason_for(CloseCode code) {
  if (code == CloseCode::replaced) return "Your seat was taken over from another window.";
  return code == CloseCode::removed ? "You have been removed from the room." : "";
}

template <class T>
void prepend(std::vector<T>& to, std::vector<T>& from) {
  to.insert(to.begin(), std::move_iterator{from.begin()}, std::move_iterator{from.end()});
}

template <class T>
void drop_first(std::vector<T>& items, std::size_t count) {
  items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace

HostedRoom::HostedRoom(Room room, std::optional<Epoch> epoch, Millis min_set_time, Metrics& metrics)
    : room_(std::move(room)), epoch_(epoch), min_set_time_(min_set_time), metrics_(metrics) {}

void HostedRoom::welcome(const GuestPtr& guest, const Welcome& welcome, Visitor visitor) {
  Post replace_older{welcome.player, CloseCode::replaced};
  enqueue(replace_older);

  guest->stage = Guest::Stage::inside;
  guest->room = this;
  guest->player = welcome.player;
  guests_.push_back(guest);
  parcels_.push_back({guest, write_message(welcome), true});
  // A token must be stored before it is given out. A known one's visit can wait for the next save.
  changed_ = changed_ || visitor.is_new;
  const auto same_person = [&](const Visitor& other) {
    return other.credential.person == visitor.credential.person;
  };
  if (std::ranges::none_of(unsaved_.visitors, same_person)) {
    unsaved_.visitors.push_back(std::move(visitor));
  }
}

void HostedRoom::forget(const Guest& guest) {
  std::erase_if(guests_, [&](const GuestPtr& each) { return each.get() == &guest; });
}

void HostedRoom::accept(Turn& turn, Instant now) {
  changed_ = changed_ || turn.changed;
  for (Post& post : turn.posts) enqueue(post);
  for (const Record& record : turn.records) {
    spdlog::info("room {}: game {} {}", name(), to_string(record.id),
                 record.finished ? "ended" : "was abandoned");
    unsaved_.games.push_back(pack_game(record, room_.state().settings.listed, min_set_time_));
  }
  for (const std::optional<Code> refusal : turn.verdicts) {
    ++(refusal ? Metrics::of(metrics_.refused_claims, *refusal) : metrics_.good_claims);
    if (turn.changed) claims_.push_back(now);
  }
  if (is_saved()) deliver(parcels_.size());
}

Save HostedRoom::begin_save(Time now) {
  changed_ = false;
  being_saved_ = Covered{parcels_.size(), claims_.size()};
  Save save = std::exchange(unsaved_, {});
  save.room = name();
  save.epoch = epoch_.value_or(Epoch::first);
  save.is_new = !epoch_;
  save.snapshot = pack_snapshot(room_.state(), now);
  save.advert = pack_advert(room_.state());
  return save;
}

void HostedRoom::saved(Instant now) {
  const Covered covered = std::exchange(being_saved_, std::nullopt).value_or(Covered{});
  epoch_ = epoch_.value_or(Epoch::first);
  deliver(changed_ ? covered.parcels : parcels_.size());
  for (const Instant decided : std::span{claims_}.first(covered.claims)) {
    metrics_.claim_time.observe(now - decided);
  }
  drop_first(claims_, covered.claims);
}

void HostedRoom::not_saved(Save save) {
  being_saved_.reset();
  changed_ = true;
  prepend(unsaved_.visitors, save.visitors);
  prepend(unsaved_.games, save.games);
  if (save.puzzle_try) unsaved_.puzzle_try = save.puzzle_try;
}

void HostedRoom::announce(const Notice& notice) const {
  const std::string text = write_message(notice);
  for (const GuestPtr& guest : guests_) guest->send(text);
}

void HostedRoom::evacuate() {
  for (const GuestPtr& guest : std::exchange(guests_, {})) {
    guest->dismiss();
    if (guest->peer != nullptr) guest->peer->close(CloseCode::come_back, "The room has moved.");
  }
  evacuated_ = true;
}

void HostedRoom::enqueue(Post& post) {
  GuestPtr to;
  if (post.to) {
    const auto addressee = std::ranges::find_if(guests_, [&](const GuestPtr& guest) {
      return guest->player == *post.to && guest->stage == Guest::Stage::inside;
    });
    if (addressee == guests_.end()) return;
    to = *addressee;
  }
  if (const auto* message = std::get_if<Message>(&post.content)) {
    const auto* reply = std::get_if<Reply>(message);
    if (reply != nullptr && reply->refusal) ++Metrics::of(metrics_.refusals, reply->refusal->code);
    parcels_.push_back({std::move(to), write_message(*message)});
  } else if (to) {
    to->dismiss();
    parcels_.push_back({std::move(to), std::get<CloseCode>(post.content)});
  }
}

void HostedRoom::deliver(std::size_t count) {
  for (const auto& [to, content, is_welcome] : std::span{parcels_}.first(count)) {
    if (const auto* code = std::get_if<CloseCode>(&content)) {
      if (to->peer != nullptr) to->peer->close(*code, reason_for(*code));
      forget(*to);
    } else if (to) {
      to->welcomed = to->welcomed || is_welcome;
      to->send(std::get<std::string>(content));
    } else {
      for (const GuestPtr& guest : guests_) {
        if (guest->welcomed) guest->send(std::get<std::string>(content));
      }
    }
  }
  drop_first(parcels_, count);
}

}  // namespace tercet
