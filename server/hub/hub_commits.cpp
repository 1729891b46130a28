// The hub's way to the store and back.

#include <spdlog/spdlog.h>

#include <unordered_set>
#include <utility>

#include "server/hub/founding.hpp"
#include "server/hub/hub.hpp"

namespace tercet {
namespace {

constexpr Millis retry_interval = 500ms;
/// How soon a node hears that a room of its own was taken, or a person banned.
constexpr Millis heartbeat_interval = 1s;

}  // namespace

Refusal storage_down() {
  return {Code::unavailable,
          "The server cannot save just now, so play is waiting. Nothing that you saw is lost."};
}

bool Hub::has_work() const { return !unsaved_.empty() || !releases_.empty() || !knocks_.empty(); }

std::optional<Batch> Hub::take_batch(Instant now) {
  const bool heartbeat = now >= next_heartbeat_ && !stopping_;
  if (commit_ || now < next_commit_ || (!has_work() && !heartbeat)) return std::nullopt;
  next_commit_ = now + options_.commit_interval;
  if (heartbeat) next_heartbeat_ = now + heartbeat_interval;

  Batch batch{.node = node_,
              .now = floor<Millis>(now),
              .releases = std::exchange(releases_, {}),
              .heartbeat = heartbeat};
  if (!may_own_strays_) batch.rooms_expected = rooms_.size();
  Commit commit{now, std::exchange(unsaved_, {}), std::exchange(knocks_, {})};
  batch.saves.reserve(commit.rooms.size());
  for (const RoomPtr& hosted : commit.rooms) batch.saves.push_back(hosted->begin_save(batch.now));
  for (const Knock& knock : commit.knocks) {
    batch.enquiries.push_back(enquiry_for(knock.join, random_));
    const std::string& name = knock.guest->room_name;
    if (!rooms_.contains(name)) batch.opens.insert(name);
  }
  commit_ = std::move(commit);
  return batch;
}

void Hub::settle(Batch batch, Outcome outcome, Instant now) {
  Commit commit = std::exchange(commit_, std::nullopt).value_or(Commit{});
  if (auto* receipt = std::get_if<Receipt>(&outcome)) return succeed(commit, batch, *receipt, now);

  ++metrics_.commit_failures;
  may_own_strays_ = true;
  next_commit_ = next_heartbeat_ = now + retry_interval;
  for (std::size_t i = 0; i < commit.rooms.size(); ++i) {
    const RoomPtr& hosted = commit.rooms[i];
    if (hosted->evacuated()) continue;
    if (!hosted->needs_saving()) unsaved_.push_back(hosted);
    hosted->not_saved(std::move(batch.saves[i]));
  }
  releases_.insert(releases_.end(), batch.releases.begin(), batch.releases.end());
  set_stalled(true, std::get<StoreError>(outcome).what(), now);
  for (const Knock& knock : commit.knocks) turn_away(knock, storage_down(), now);
}

void Hub::stop(Instant now) {
  if (std::exchange(stopping_, true)) return;
  knocks_.clear();
  next_commit_ = now;
  next_heartbeat_ = Instant::max();
  for (const RoomPtr& hosted : all_rooms()) {
    step(*hosted, now, [](Room& room, Turn& turn) { room.set_stalled(true, turn); });
    releases_.push_back({hosted->name(), hosted->epoch().value_or(Epoch::first)});
  }
}

void Hub::succeed(Commit& commit, const Batch& batch, Receipt& receipt, Instant now) {
  metrics_.commit_time.observe(now - commit.began);
  for (const RoomPtr& hosted : commit.rooms) {
    if (hosted->evacuated()) continue;
    if (receipt.displaced.contains(hosted->name())) {
      give_up(*hosted);
    } else {
      hosted->saved(now);
    }
  }
  if (stopping_) return;
  if (receipt.owned) keep_only(*receipt.owned);
  heed_news(receipt, now);
  set_stalled(false, "", now);

  for (const auto& [name, stored] : receipt.opened) load(name, stored, now);
  for (std::size_t i = 0; i < commit.knocks.size(); ++i) {
    Knock& knock = commit.knocks[i];
    const std::string& name = knock.guest->room_name;
    if (rooms_.contains(name) || (batch.opens.contains(name) && !receipt.opened.contains(name))) {
      admit(knock, receipt.findings[i], batch.now, now);
    } else if (batch.opens.contains(name)) {
      turn_away(knock, {Code::unavailable, "This room cannot be opened just now."}, now);
    } else {
      knocks_.push_back(std::move(knock));  // Its room left memory while the batch was out.
    }
  }
}

void Hub::keep_only(const std::vector<std::string>& owned) {
  std::unordered_set<std::string_view> unmatched(owned.begin(), owned.end());
  for (const RoomPtr& hosted : all_rooms()) {
    if (unmatched.erase(hosted->name()) == 0 && hosted->epoch()) give_up(*hosted);
  }
  may_own_strays_ = !unmatched.empty();
}

void Hub::heed_news(const Receipt& receipt, Instant now) {
  if (receipt.banned.empty() && receipt.forgotten.empty()) return;
  for (const RoomPtr& hosted : all_rooms()) {
    for (const PersonId person : receipt.banned) {
      const Member* member = hosted->room().state().roster.member(person);
      if (member == nullptr) continue;
      step(*hosted, now, [id = member->id](Room& room, Turn& turn) { room.expel(id, turn); });
    }
    forget(*hosted, receipt.forgotten, now);
  }
}

void Hub::give_up(HostedRoom& hosted) {
  spdlog::info("room {} has been closed, or opened by another server", hosted.name());
  discard(hosted);
}

void Hub::forget(HostedRoom& hosted, const std::set<PersonId>& people, Instant now) {
  if (people.empty()) return;
  step(hosted, now, [&](Room& room, Turn& turn) {
    for (const PersonId person : people) room.forget(person, turn);
  });
}

void Hub::set_stalled(bool stalled, std::string_view why, Instant now) {
  if (std::exchange(stalled_, stalled) == stalled) return;
  metrics_.stalled += stalled ? 1 : -1;
  if (stalled) {
    spdlog::error("play is waiting, because the store has failed: {}", why);
  } else {
    spdlog::info("the store works again, and play goes on");
  }
  const Notice notice = stalled ? Notice{"storage_down", storage_down().message}
                                : Notice{"storage_up", "The server can save again. Play on."};
  for (const RoomPtr& hosted : all_rooms()) {
    hosted->announce(notice);
    step(*hosted, now, [&](Room& room, Turn& turn) { room.set_stalled(stalled, turn); });
  }
  if (!stalled) return;
  for (const Knock& knock : std::exchange(knocks_, {})) turn_away(knock, storage_down(), now);
}

}  // namespace tercet
