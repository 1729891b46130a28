#include "server/hub/hub.hpp"

#include <spdlog/spdlog.h>

namespace tercet {
namespace {

constexpr std::size_t max_early_requests = 60;
/// A commit that takes this long is as good as failed, and the players should know.
constexpr Millis slow_commit = 2s;

}  // namespace

Hub::Hub(HubOptions options, Random& random, Metrics& metrics, Instant now)
    : options_(std::move(options)),
      random_(random),
      metrics_(metrics),
      node_(static_cast<NodeId>(random() >> 1U)),
      up_since_(floor<Millis>(now)),
      next_commit_(now),
      next_heartbeat_(now) {}

void Hub::receive(const GuestPtr& guest, std::string_view text, Instant now) {
  auto read = read_request(text, options_.reading);
  if (auto* request = std::get_if<Request>(&read)) return dispatch(guest, std::move(*request), now);
  const Reply& reply = std::get<Reply>(read);
  if (guest->room == nullptr || stalled_) return answer(*guest, reply);
  // Through the room, so that it does not overtake the answers to earlier messages.
  step(*guest->room, now, [&](Room&, Turn& turn) { turn.tell(guest->player, reply); });
}

void Hub::refuse(const Guest& guest, std::string_view text, Refusal refusal) {
  const auto id = std::visit([](const auto& read) { return read.id; }, read_request(text));
  answer(guest, {id, std::move(refusal)});
}

void Hub::measure(const Guest& guest, Millis round_trip, Instant now) {
  if (guest.room == nullptr) return;
  step(*guest.room, now,
       [&](Room& room, Turn& turn) { room.set_lag(guest.player, round_trip, turn.now); });
}

void Hub::disconnect(Guest& guest, Instant now) {
  HostedRoom* hosted = guest.room;
  guest.peer = nullptr;
  guest.dismiss();
  // A player whom a restart cuts off is stored as present, and so is not charged for the absence.
  if (hosted == nullptr || stopping_) return;
  const PlayerId player = guest.player;
  hosted->forget(guest);
  step(*hosted, now, [&](Room& room, Turn& turn) { room.drop(player, turn); });
}

void Hub::skip(Instant from, Instant to) {
  if (stalled_ || stopping_) return;
  for (const RoomPtr& hosted : all_rooms()) {
    step(*hosted, from, [](Room& room, Turn& turn) { room.set_stalled(true, turn); });
    step(*hosted, to, [](Room& room, Turn& turn) { room.set_stalled(false, turn); });
  }
}

void Hub::tick(Instant now) {
  if (commit_ && now >= commit_->began + slow_commit) set_stalled(true, "it does not answer", now);
  while (!timetable_.empty() && timetable_.begin()->first <= now) {
    HostedRoom& hosted = *timetable_.begin()->second;
    const bool abandoned =
        hosted.empty_since && *hosted.empty_since + options_.idle_room_time <= now;
    if (abandoned && hosted.is_saved()) {
      if (const auto epoch = hosted.epoch()) releases_.push_back({hosted.name(), *epoch});
      discard(hosted);
    } else {
      step(hosted, now, [](Room&, Turn&) {});
    }
  }
}

Instant Hub::next_deadline() const {
  Instant deadline = std::max(next_commit_, has_work() ? next_commit_ : next_heartbeat_);
  if (commit_) deadline = stalled_ ? Instant::max() : commit_->began + slow_commit;
  return timetable_.empty() ? deadline : std::min<Instant>(deadline, timetable_.begin()->first);
}

void Hub::dispatch(const GuestPtr& guest, Request request, Instant now) {
  if (guest->stage == Guest::Stage::gone || stopping_) return;
  if (std::holds_alternative<command::Ping>(request.command)) {
    if (request.id) answer(*guest, {request.id});
    return;
  }
  if (stalled_) return answer(*guest, {request.id, storage_down()});
  if (guest->room != nullptr) {
    step(*guest->room, now,
         [&](Room& room, Turn& turn) { room.handle(guest->player, request, turn); });
  } else if (guest->stage == Guest::Stage::at_the_door) {
    if (guest->early.size() < max_early_requests) return guest->early.push_back(std::move(request));
    answer(*guest, {request.id, Refusal{Code::rate_limited, "Wait for the answer to your join."}});
  } else if (auto* join = std::get_if<command::Join>(&request.command)) {
    guest->stage = Guest::Stage::at_the_door;
    knocks_.push_back({guest, std::move(*join), request.id});
  } else {
    answer(*guest, {request.id, not_allowed("not_joined", "Send \"join\" first.")});
  }
}

void Hub::answer(const Guest& guest, const Reply& reply) {
  if (reply.refusal) ++Metrics::of(metrics_.refusals, reply.refusal->code);
  guest.send(write_message(reply));
}

/// The one way by which a room is touched.
void Hub::step(HostedRoom& hosted, Instant now, const std::function<void(Room&, Turn&)>& act) {
  if (hosted.evacuated()) return;
  const bool listed_as_unsaved = hosted.needs_saving();
  try {
    Turn overdue{floor<Millis>(now), random_};
    hosted.room().advance(overdue);
    hosted.accept(overdue, now);
    Turn turn{overdue.now, random_};
    act(hosted.room(), turn);
    hosted.accept(turn, now);
  } catch (const std::exception& error) {
    // A fault stays within its room, which comes back as it was last stored.
    spdlog::error("room {}: {}", hosted.name(), error.what());
    may_own_strays_ = true;
    return discard(hosted);
  }
  if (hosted.needs_saving() && !listed_as_unsaved) unsaved_.push_back(hosted.shared_from_this());
  schedule(hosted, floor<Millis>(now));
}

void Hub::schedule(HostedRoom& hosted, Time now) {
  std::optional<Time> alarm = hosted.room().next_deadline();
  if (hosted.guests().empty()) {
    hosted.empty_since = hosted.empty_since.value_or(now);
    const Time leaves = *hosted.empty_since + options_.idle_room_time;
    alarm = earliest<Time>(alarm, leaves > now ? leaves : now + 1s);
  } else {
    hosted.empty_since.reset();
  }
  if (alarm == hosted.alarm) return;
  if (hosted.alarm) timetable_.erase({*hosted.alarm, &hosted});
  if (alarm) timetable_.insert({*alarm, &hosted});
  hosted.alarm = alarm;
}

HostedRoom& Hub::add_room(Room room, std::optional<Epoch> epoch, Time now) {
  auto hosted =
      std::make_shared<HostedRoom>(std::move(room), epoch, options_.min_set_time, metrics_);
  rooms_.emplace(hosted->name(), hosted);
  ++metrics_.rooms;
  schedule(*hosted, now);
  return *hosted;
}

void Hub::discard(HostedRoom& hosted) {
  const RoomPtr keep = hosted.shared_from_this();
  hosted.evacuate();
  if (hosted.alarm) timetable_.erase({*hosted.alarm, &hosted});
  std::erase(unsaved_, keep);
  rooms_.erase(hosted.name());
  --metrics_.rooms;
}

std::vector<Hub::RoomPtr> Hub::all_rooms() const {
  std::vector<RoomPtr> rooms;
  rooms.reserve(rooms_.size());
  for (const auto& [name, hosted] : rooms_) rooms.push_back(hosted);
  return rooms;
}

HostedRoom* Hub::find_room(const std::string& name) const {
  const auto found = rooms_.find(name);
  return found == rooms_.end() ? nullptr : found->second.get();
}

}  // namespace tercet
