// The hub's way to the store and back.

#include <spdlog/spdlog.h>

#include <unordered_set>
#include <utility>

#include "common/invariant.hpp"
#include "server/hub/founding.hpp"
#include "server/hub/hub.hpp"

namespace tercet {
namespace {

constexpr Millis retry_interval = 500ms;
/// For one room, whose every try may keep the others waiting for a lock.
constexpr Millis room_retry_interval = 2s;
/// How soon a node hears that a room of its own was taken, or a person banned.
constexpr Millis heartbeat_interval = 1s;

}  // namespace

bool Hub::has_errands() const {
  return !founded_.empty() || !releases_.empty() || !joins_.empty() || !due_.empty();
}

bool Hub::errands_are_out() const { return std::ranges::any_of(commits_, &Commit::has_errands); }

Instant Hub::next_batch() const {
  // A last release must not overtake its room's last write.
  const std::size_t most = stalled_ || stopping_ ? 1 : options_.commits_at_once;
  if (commits_.size() >= most) return Instant::max();
  // Commits that set out together would come back together, and leave a long gap.
  const Instant allowed =
      commits_.empty() ? next_commit_
                       : std::max(next_commit_, commits_.back().began +
                                                    last_commit_took_ / static_cast<int>(most));
  if (!unsaved_.empty()) return allowed;
  if (errands_are_out()) return Instant::max();
  return has_errands() ? allowed : std::max(allowed, next_heartbeat_);
}

std::optional<Batch> Hub::take_batch(Instant now) {
  if (now < next_batch()) return std::nullopt;
  next_commit_ = now + options_.commit_interval;
  Batch batch{.number = ++commits_begun_, .node = node_, .now = date_at(now)};
  Commit commit{batch.number, now, std::exchange(unsaved_, {})};
  if (!errands_are_out()) add_errands(batch, commit, now);
  batch.saves.reserve(commit.rooms.size());
  for (const RoomPtr& hosted : commit.rooms) {
    hosted->queued = false;
    batch.saves.push_back(hosted->begin_save(node_, {floor<Millis>(now), batch.now}));
  }
  commits_.push_back(std::move(commit));
  return batch;
}

void Hub::add_errands(Batch& batch, Commit& commit, Instant now) {
  batch.heartbeat = now >= next_heartbeat_;
  if (batch.heartbeat) next_heartbeat_ = now + heartbeat_interval;
  commit.has_errands = batch.heartbeat || has_errands();
  if (!may_own_strays_) batch.rooms_expected = rooms_.size();
  for (RoomPtr& hosted : std::exchange(founded_, {})) commit.rooms.push_back(std::move(hosted));
  batch.releases = std::exchange(releases_, {});
  commit.joins = std::exchange(joins_, {});
  for (const PendingJoin& pending : commit.joins) {
    batch.lookups.push_back(lookup_for(pending.join, random_));
    due_.push_back(pending.guest->room_name);
  }
  for (std::string& name : std::exchange(due_, {})) {
    if (!rooms_.contains(name)) batch.opens.insert(std::move(name));
  }
}

void Hub::take_outcome(Batch batch, Outcome outcome, Instant now) {
  const auto out = std::ranges::find(commits_, batch.number, &Commit::number);
  require(out != commits_.end(), "an outcome is that of a batch that is out");
  Commit commit = std::move(*out);
  commits_.erase(out);
  if (auto* receipt = std::get_if<Receipt>(&outcome)) return succeed(commit, batch, *receipt, now);

  ++metrics_.commit_failures;
  may_own_strays_ = true;
  next_commit_ = now + retry_interval;
  if (!stopping_) next_heartbeat_ = next_commit_;
  for (std::size_t i = 0; i < commit.rooms.size(); ++i) {
    if (commit.rooms[i]->evacuated()) continue;
    commit.rooms[i]->not_saved(std::move(batch.saves[i]));
    schedule(*commit.rooms[i], floor<Millis>(now));
  }
  releases_.insert(releases_.end(), batch.releases.begin(), batch.releases.end());
  set_stalled(true, std::get<StoreError>(outcome).what(), now);
  for (const PendingJoin& pending : commit.joins) turn_away(pending, refusal("storage_down"), now);
}

void Hub::stop(Instant now) {
  if (std::exchange(stopping_, true)) return;
  joins_.clear();
  due_.clear();
  next_commit_ = now;
  next_heartbeat_ = Instant::max();
  for (const RoomPtr& hosted : all_rooms()) {
    step(*hosted, now, [](Room& room, Turn& turn) { room.set_stalled(true, turn); });
    releases_.push_back({hosted->name(), hosted->epoch().value_or(Epoch::first), node_});
  }
}

void Hub::succeed(Commit& commit, Batch& batch, Receipt& receipt, Instant now) {
  last_commit_took_ = now - commit.began;
  metrics_.commit_time.observe(last_commit_took_);
  for (std::size_t i = 0; i < commit.rooms.size(); ++i) {
    if (!commit.rooms[i]->evacuated()) finish_save(*commit.rooms[i], batch.saves[i], receipt, now);
  }
  if (stopping_) return;
  if (receipt.owned) keep_only(*receipt.owned);
  for (const Eviction& eviction : receipt.evictions) evict(eviction, now);
  if (batch.heartbeat) {
    pass_on(std::move(receipt.notice), now);
    due_ = std::move(receipt.due);
  }
  // Those that are still out may be as stuck as this one was.
  if (commits_.empty()) set_stalled(false, "", now);

  for (const auto& [name, stored] : receipt.opened) {
    if (stored.exists) load(name, stored, now);
    // One that nobody is joining was due, and the store must hear whether it still is.
    const auto is_for_it = [&room = name](const PendingJoin& pending) {
      return pending.guest->room_name == room;
    };
    if (HostedRoom* hosted = find_room(name);
        hosted != nullptr && std::ranges::none_of(commit.joins, is_for_it)) {
      step(*hosted, now, [&](Room&, Turn&) { hosted->attach(); });
    }
  }
  answer_joins(commit, batch, receipt, now);
}

void Hub::answer_joins(Commit& commit, const Batch& batch, Receipt& receipt, Instant now) {
  std::map<std::string, std::string> puzzle_rooms;
  for (std::size_t i = 0; i < commit.joins.size(); ++i) {
    PendingJoin& pending = commit.joins[i];
    const std::string& name = pending.guest->room_name;
    const auto opened = receipt.opened.find(name);
    if (stalled_) {
      turn_away(pending, refusal("storage_down"), now);
    } else if (rooms_.contains(name) ||
               (opened != receipt.opened.end() && !opened->second.exists)) {
      // Two tabs may ask for the puzzle in one batch, before either's try is stored.
      auto& earlier = receipt.results[i].daily.earlier_try;
      const bool for_puzzle =
          batch.lookups[i].puzzle && receipt.results[i].account.known && !earlier;
      if (for_puzzle && puzzle_rooms.contains(pending.join.token))
        earlier = PuzzleTry{puzzle_rooms.at(pending.join.token), true};
      admit(pending, receipt.results[i], floor<std::chrono::days>(batch.now), now);
      if (for_puzzle && pending.guest->room != nullptr)
        puzzle_rooms.emplace(pending.join.token, name);
    } else if (batch.opens.contains(name)) {
      turn_away(pending, refusal("cannot_open"), now);
    } else {
      joins_.push_back(std::move(pending));  // Its room left memory while the batch was out.
    }
  }
}

void Hub::finish_save(HostedRoom& hosted, Save& save, const Receipt& receipt, Instant now) {
  if (receipt.displaced.contains(hosted.name())) return give_up(hosted);
  if (const auto failure = receipt.failed.find(hosted.name()); failure != receipt.failed.end()) {
    if (!hosted.retry_at)
      spdlog::error("room {} is waiting, because it cannot be stored: {}", hosted.name(),
                    failure->second);
    ++metrics_.commit_failures;
    hosted.not_saved(std::move(save));
    hosted.retry_at = floor<Millis>(now) + room_retry_interval;
  } else {
    hosted.saved(now);
    hosted.retry_at.reset();
  }
  if (!stalled_ && !stopping_) update_stall(hosted, now);
  if (!hosted.evacuated()) schedule(hosted, floor<Millis>(now));
}

void Hub::keep_only(const std::vector<std::string>& owned) {
  std::unordered_set<std::string_view> unmatched(owned.begin(), owned.end());
  for (const RoomPtr& hosted : all_rooms()) {
    if (unmatched.erase(hosted->name()) == 0 && hosted->epoch()) give_up(*hosted);
  }
  may_own_strays_ = !unmatched.empty();
}

void Hub::evict(const Eviction& eviction, Instant now) {
  HostedRoom* hosted = find_room(eviction.room);
  const Member* member =
      hosted != nullptr ? hosted->room().roster().find(eviction.player) : nullptr;
  if (member == nullptr || member->person == PersonId::nobody) return;
  step(*hosted, now, [&](Room& room, Turn& turn) {
    eviction.deleted ? room.forget(eviction.player, turn) : room.ban(eviction.player, turn);
  });
}

void Hub::pass_on(OperatorNotice notice, Instant now) {
  if (notice.number == notice_.number) return;
  notice_ = std::move(notice);
  const Notice message = notice_.number != 0
                             ? Notice{"operator", notice_.text}
                             : Notice{"operator_ended", "The operator's notice no longer stands."};
  for (const RoomPtr& hosted : all_rooms())
    step(*hosted, now, [&](Room&, Turn& turn) { turn.tell(Everyone{}, message); });
}

void Hub::give_up(HostedRoom& hosted) {
  spdlog::info("room {} has been closed, or opened by another server", hosted.name());
  discard(hosted);
}

void Hub::set_stalled(bool stalled, std::string_view why, Instant now) {
  if (std::exchange(stalled_, stalled) == stalled) return;
  metrics_.stalled += stalled ? 1 : -1;
  if (stalled) {
    spdlog::error("play is waiting, because the store has failed: {}", why);
  } else {
    spdlog::info("the store works again, and play goes on");
  }
  for (const RoomPtr& hosted : all_rooms()) update_stall(*hosted, now);
  if (!stalled) return;
  for (const PendingJoin& pending : std::exchange(joins_, {}))
    turn_away(pending, refusal("storage_down"), now);
}

void Hub::update_stall(HostedRoom& hosted, Instant now) {
  const bool stalled = stalled_ || hosted.retry_at;
  if (std::exchange(hosted.stalled, stalled) == stalled) return;
  hosted.announce(stalled ? Notice{"storage_down", refusal("storage_down").message}
                          : Notice{"storage_up", "The server can save again. Play on."});
  step(hosted, now, [&](Room& room, Turn& turn) { room.set_stalled(stalled, turn); });
}

}  // namespace tercet
