#include "server/hub/hub.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace tercet {
namespace {

constexpr std::size_t max_early_requests = 60;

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
  if (guest->room == nullptr || guest->room->stalled) return answer(*guest, reply);
  // Through the room, so that it does not overtake the answers to earlier messages.
  step(*guest->room, now, [&](Room&, Turn& turn) { turn.tell(guest->player, reply); });
}

void Hub::refuse(const Guest& guest, std::string_view text, Refusal refusal) {
  const auto id = std::visit([](const auto& read) { return read.id; }, read_request(text));
  answer(guest, {id, std::move(refusal)});
}

void Hub::measure(const Guest& guest, RoundTrip trip, Instant now) {
  if (guest.room == nullptr) return;
  step(*guest.room, now,
       [&](Room& room, Turn& turn) { room.set_round_trip(guest.player, trip, turn.now); });
}

void Hub::catch_up(Guest& guest, Instant now) {
  if (guest.room != nullptr) guest.room->audience().catch_up(guest, now);
}

void Hub::disconnect(Guest& guest, Instant now) {
  HostedRoom* hosted = guest.room;
  guest.peer = nullptr;
  if (guest.stage == Guest::Stage::waiting_for_host) stop_holding(guest, now);
  guest.dismiss();
  // A player whom a restart cuts off is stored as present, and so is not charged for the absence.
  if (hosted == nullptr || stopping_) return;
  const PlayerId player = guest.player;
  hosted->audience().remove(guest);
  step(*hosted, now, [&](Room& room, Turn& turn) { room.drop(player, turn); });
}

void Hub::tick(Instant now) {
  if (!commits_.empty() && !stalled_ && now >= commits_.front().began + slow_commit) {
    ++metrics_.commit_failures;
    set_stalled(true, "it does not answer", now);
  }
  while (!timetable_.empty() && timetable_.begin()->first <= now) {
    HostedRoom& hosted = *timetable_.begin()->second;
    const bool abandoned =
        hosted.empty_since && *hosted.empty_since + options_.idle_room_time <= now;
    if (abandoned && hosted.is_saved()) {
      if (const auto epoch = hosted.epoch()) releases_.push_back({hosted.name(), *epoch, node_});
      discard(hosted);
    } else {
      step(hosted, now);
    }
  }
}

Instant Hub::next_deadline() const {
  Instant deadline = next_batch();
  if (!commits_.empty() && !stalled_)
    deadline = std::min<Instant>(deadline, commits_.front().began + slow_commit);
  return timetable_.empty() ? deadline : std::min<Instant>(deadline, timetable_.begin()->first);
}

void Hub::dispatch(const GuestPtr& guest, Request request, Instant now) {
  if (guest->stage == Guest::Stage::gone || stopping_) return;
  if (std::holds_alternative<command::Ping>(request.command)) {
    if (request.id) answer(*guest, {request.id});
    return;
  }
  if (stalled_ || (guest->room != nullptr && guest->room->stalled))
    return answer(*guest, {request.id, refusal("storage_down")});
  if (guest->room != nullptr) {
    command_room(*guest, request, now);
  } else if (guest->stage != Guest::Stage::outside) {
    if (guest->early.size() < max_early_requests) return guest->early.push_back(std::move(request));
    Refusal why = refusal("join_pending");
    why.retry = 1s;
    answer(*guest, {request.id, std::move(why)});
  } else if (auto* join = std::get_if<command::Join>(&request.command)) {
    guest->stage = Guest::Stage::at_the_door;
    joins_.push_back({guest, std::move(*join), request.id});
  } else {
    answer(*guest, {request.id, refusal("not_joined")});
  }
}

void Hub::command_room(Guest& guest, const Request& request, Instant now) {
  if (auto allowed = guest.room->allow(guest, request.command, now); !allowed)
    return answer(guest, {request.id, std::move(allowed.error())});
  const std::optional<Millis> lag = guest.sent.lag_of(request, now);
  if (lag && !guest.room->room().roster().at(guest.player).trip.fits(*lag)) guest.peer->remeasure();
  step(*guest.room, now,
       [&](Room& room, Turn& turn) { room.handle(guest.player, request, lag, turn); });
}

void Hub::answer(const Guest& guest, const Reply& reply) {
  if (reply.refusal) ++Metrics::of(metrics_.refusals, reply.refusal->code);
  guest.send(write_message(reply));
}

/// The one way by which a room is touched.
void Hub::step(HostedRoom& hosted, Instant now, const std::function<void(Room&, Turn&)>& act) {
  if (hosted.evacuated()) return;
  try {
    Turn overdue{floor<Millis>(now), random_};
    hosted.room().advance(overdue);
    hosted.accept(overdue, now, date_at(now));
    Turn turn{overdue.now, random_};
    if (act) act(hosted.room(), turn);
    hosted.accept(turn, now, date_at(now));
    hosted.audience().release(now);
    for (const Admission admission : turn.admissions) release_held(hosted, admission, now);
  } catch (const std::exception& error) {
    // A fault stays within its room, which comes back as it was last stored.
    spdlog::error("room {}: {}", hosted.name(), error.what());
    may_own_strays_ = true;
    return discard(hosted);
  }
  schedule(hosted, floor<Millis>(now));
}

/// Puts a room in the next batch if it has changed, and in the timetable.
void Hub::schedule(HostedRoom& hosted, Time now) {
  std::optional<Time> alarm = hosted.room().next_deadline();
  if (hosted.retry_at > now) {
    alarm = earliest(alarm, hosted.retry_at);
  } else if (hosted.needs_saving() && !std::exchange(hosted.queued, true)) {
    (hosted.epoch() ? unsaved_ : founded_).push_back(hosted.shared_from_this());
  }
  if (const auto release = hosted.audience().next_release())
    alarm = earliest<Time>(alarm, std::chrono::ceil<Millis>(*release));
  if (hosted.audience().all().empty() && hosted.waiting_for_host.empty()) {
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

HostedRoom& Hub::add_room(Room room, const StoredRoom* stored, Time now) {
  auto hosted = std::make_shared<HostedRoom>(std::move(room), stored, options_, metrics_);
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
  std::erase(founded_, keep);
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
