#include "server/hub/hosted_room.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <memory>
#include <span>
#include "common/invariant.hpp"
#include "common/overloaded.hpp"

namespace tercet {
namespace {

/// In states sent to one guest, with each command counted as some of those.
constexpr Rate work{100'000, 1s, 200'000};
constexpr std::int64_t cost_of_a_command = 50;

/// So that snapshots cost each move the same in a room of any size, and opening a room stays quick.
constexpr std::size_t changes_per_snapshot = 4;
constexpr std::size_t least_changes = 16'000;
/// The move log holds about this much play.
constexpr Millis longest_in_log = 30s;
/// About what the store needs for each table of a game, and for each of its players.
constexpr std::size_t step_bytes = 50;
constexpr std::size_t player_bytes = 400;

Expected<> check_words(const HubOptions& options, const Command& command) {
  if (const auto* rename = std::get_if<command::Rename>(&command))
    return options.check_name(rename->name);
  if (const auto* change = std::get_if<command::Configure>(&command))
    return options.check_title(change->settings.values.title);
  const auto* line = std::get_if<command::Chat>(&command);
  return line != nullptr && options.blocked_words->finds_in(line->text) ? refused("blocked_word")
                                                                        : Expected<>{};
}

template <class T>
void drop_first(std::vector<T>& items, std::size_t count) {
  items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
  if (items.empty()) items.shrink_to_fit();
}

}  // namespace

HostedRoom::HostedRoom(Room room, const StoredRoom* stored, Time date, const HubOptions& options,
                       Metrics& metrics)
    : room_(std::move(room)),
      options_(options),
      metrics_(metrics),
      epoch_(stored != nullptr ? stored->epoch : first_epoch(date)),
      last_write_(stored != nullptr ? stored->last_number : 0),
      in_store_(stored != nullptr) {}

void HostedRoom::welcome(const GuestPtr& guest, const Welcome& welcome, Visit visit) {
  enqueue({welcome.player, CloseCode::replaced}, {});
  guest->stage = Guest::Stage::inside;
  guest->room = this;
  guest->player = welcome.player;
  guest->token = visit.token.id;
  subscribers_.add(guest);
  enqueue({welcome.player, welcome}, {});
  if (payer_.empty()) payer_ = guest->address;
  // A token must be stored before it is given out. A plain visit can wait for the next save.
  const auto is_the_same = [&](const StoreEffect& other) {
    return std::holds_alternative<Visit>(other) &&
           std::get<Visit>(other).token.id == visit.token.id;
  };
  changed_ = changed_ || visit.must_be_stored();
  if (visit.must_be_stored() || std::ranges::none_of(effects_, is_the_same))
    effects_.emplace_back(std::move(visit));
}

void HostedRoom::await_approval(std::size_t arrival, PendingJoin join) {
  join.guest->stage = Guest::Stage::waiting_for_approval;
  owner_was_here_ = room_.members().at(room_.info().owner).connected;
  tell_waiting(*waiting_.emplace(arrival, std::move(join)).first->second.guest);
}

PendingJoin HostedRoom::take_waiting(std::size_t arrival) {
  PendingJoin join = std::move(waiting_.at(arrival));
  waiting_.erase(arrival);
  return join;
}

std::size_t HostedRoom::arrival_of(const Guest& waiting) const {
  return std::ranges::find_if(waiting_,
                              [&](const auto& each) { return each.second.guest.get() == &waiting; })
      ->first;
}

Expected<> HostedRoom::allow(Guest& guest, const Command& command, Instant now) {
  if (auto fit = check_words(options_, command); !fit || options_.unlimited) return fit;
  // A crowd's excess is refused to those who add to it, and not to someone who acts now and then.
  if (now - guest.last_command < 1s && work_.has(work) > now)
    return refused(work_.with_retry(refusal("room_busy"), work, now));
  guest.last_command = now;
  work_.charge(work, now, cost_of_a_command);
  Quota& quota = *options_.quota;
  if (std::holds_alternative<command::Report>(command))
    return quota.allow_storing(guest.address).map([&] {
      quota.note_stored(guest.address, report_bytes);
    });
  if (!std::holds_alternative<command::Start>(command)) return {};
  payer_ = guest.address;
  return quota.allow_storing(payer_);
}

void HostedRoom::accept(Turn& turn, Instant now) {
  changed_ = changed_ || room_.changed();
  if (first_logged_ && turn.now >= first_logged_->at + longest_in_log && !being_saved_)
    ask_for_snapshot();
  for (const Outgoing& outgoing : turn.outgoing) enqueue(outgoing, now);
  for (Effect& effect : turn.effects) {
    if (auto* game = std::get_if<FinishedGame>(&effect)) note_game(*game);
    std::visit([&](auto& each) { this->add_effect(std::move(each)); }, effect);
  }
  for (const std::optional<Code> refusal : turn.verdicts) {
    ++(refusal ? Metrics::of(metrics_.refused_claims, *refusal) : metrics_.good_claims);
    if (changed_) claims_.push_back(now);
  }
  if (!changed_ && !being_saved_) deliver(unsent_.size(), now);
  if (waiting_.empty() || owner_was_here_ == room_.members().at(room_.info().owner).connected)
    return;
  owner_was_here_ = !owner_was_here_;
  for (const auto& [arrival, join] : waiting_) tell_waiting(*join.guest);
}

void HostedRoom::add_effect(StoreEffect effect) {
  changed_ = true;
  effects_.push_back(std::move(effect));
}

void HostedRoom::ask_for_snapshot() {
  changed_ = true;
  room_for_changes_ = 0;
}

Save HostedRoom::begin_save(const Batch& batch, Time now) {
  using Kind = RoomWrite::Kind;
  changed_ = false;
  RoomChanges changes = room_.take_changes();
  changes.whole = changes.whole || room_for_changes_ == 0;
  const bool only_moves = changes.only_moves() && effects_.empty();
  if (!only_moves) add_rows(changes, now, batch.now - now);
  const Kind kind = !in_store_                       ? Kind::creation
                    : changes.whole                  ? Kind::snapshot
                    : only_moves && batch.log_thread ? Kind::logged
                                                     : Kind::change;
  if (kind == Kind::logged && !first_logged_) first_logged_ = FirstLogged{batch.number, now};
  being_saved_ = Covered{static_cast<std::uint32_t>(unsent_.size()),
                         static_cast<std::uint32_t>(claims_.size()), changes.whole};

  Save save{lease(batch.node),
            {++last_write_, kind, pack_room(room_, changes, {now, batch.now})},
            std::exchange(effects_, {}),
            has_own_fault()};
  const std::size_t size = save.write.bytes.size();
  room_for_changes_ = changes.whole ? std::max(size * changes_per_snapshot, least_changes)
                                    : room_for_changes_ - std::min(size, room_for_changes_);
  return save;
}

void HostedRoom::saved(Instant now) {
  const Covered covered = value_of(being_saved_);
  being_saved_.reset();
  retry_at_.reset();
  in_store_ = true;
  if (covered.is_snapshot) first_logged_.reset();
  deliver(changed_ ? covered.messages : unsent_.size(), now);
  for (const Instant decided : std::span{claims_}.first(covered.claims))
    metrics_.claim_time.observe(now - decided);
  drop_first(claims_, covered.claims);
}

void HostedRoom::not_saved(Save save, std::optional<Time> retry_at) {
  being_saved_.reset();
  row_.reset();
  if (retry_at) retry_at_ = retry_at;
  ask_for_snapshot();
  std::erase_if(save.effects,
                [](const StoreEffect& each) { return std::holds_alternative<RoomRow>(each); });
  effects_.insert(effects_.begin(), std::move_iterator{save.effects.begin()},
                  std::move_iterator{save.effects.end()});
}

std::optional<std::uint64_t> HostedRoom::log_needed_from() const {
  return first_logged_ ? std::optional{first_logged_->commit} : std::nullopt;
}

std::optional<Time> HostedRoom::next_alarm(Time now) {
  std::optional<Time> alarm = room_.next_deadline();
  if (retry_at_ > now) alarm = earliest(alarm, retry_at_);
  if (first_logged_ && !changed_ && !being_saved_)
    alarm = earliest<Time>(alarm, first_logged_->at + longest_in_log);
  if (const auto release = subscribers_.next_release())
    alarm = earliest<Time>(alarm, std::chrono::ceil<Millis>(*release));
  if (!subscribers_.all().empty() || !waiting_.empty()) {
    empty_since_.reset();
    return alarm;
  }
  if (!empty_since_ && first_logged_) ask_for_snapshot();
  empty_since_ = empty_since_.value_or(now);
  const Time leaves = *empty_since_ + options_.idle_room_time;
  return earliest<Time>(alarm, leaves > now ? leaves : now + 1s);
}

bool HostedRoom::is_idle(Time now) const {
  return empty_since_ && *empty_since_ + options_.idle_room_time <= now && !changed_ &&
         !being_saved_ && !first_logged_;
}

void HostedRoom::announce(const Notice& notice) const {
  const std::string text = write_message(notice);
  for (const GuestPtr& guest : subscribers_.all()) guest->send(text);
}

void HostedRoom::evacuate() {
  std::vector<GuestPtr> guests = std::exchange(subscribers_, {}).all();
  for (const auto& [number, pending] : std::exchange(waiting_, {})) guests.push_back(pending.guest);
  for (const GuestPtr& guest : guests) {
    guest->dismiss();
    if (guest->peer != nullptr) guest->peer->close(CloseCode::come_back, "The room has moved.");
  }
  evacuated_ = true;
}

void HostedRoom::refuse_creator(const Reply& reply) {
  const GuestPtr creator = subscribers_.find(room_.info().owner);
  if (!creator) return;
  subscribers_.remove(*creator);
  creator->dismiss();
  creator->stage = Guest::Stage::outside;
  creator->send(write_message(reply));
}

void HostedRoom::enqueue(const Outgoing& outgoing, Instant now) {
  std::optional<std::vector<GuestPtr>> to;
  const auto add = [&](std::span<const PlayerId> players) {
    to.emplace();
    for (const PlayerId player : players) {
      if (GuestPtr guest = subscribers_.find(player)) to->push_back(std::move(guest));
    }
  };
  std::visit(Overloaded{[](Everyone) {},
                        [&](PlayerId player) {
                          add({&player, 1});
                        },
                        [&](const std::vector<PlayerId>& players) { add(players); }},
             outgoing.to);
  if (to && to->empty()) return;

  // Enough for a state and a reply.
  unsent_.reserve(2);
  const auto* message = std::get_if<Message>(&outgoing.content);
  if (message == nullptr) {
    for (const GuestPtr& guest : value_of(to)) guest->dismiss();
    return unsent_.push_back({std::move(to), std::get<CloseCode>(outgoing.content)});
  }
  const auto* reply = std::get_if<Reply>(message);
  if (reply != nullptr && reply->refusal) ++Metrics::of(metrics_.refusals, reply->refusal->code);
  if (std::holds_alternative<State>(*message))
    work_.charge(work, now, std::ssize(to ? *to : subscribers_.all()));

  unsent_.push_back({std::move(to), std::make_shared<const OutgoingMessage>(*message)});
}

void HostedRoom::deliver(std::size_t count, Instant now) {
  for (const Unsent& each : std::span{unsent_}.first(count)) {
    if (const auto* message = std::get_if<OutgoingPtr>(&each.content)) {
      subscribers_.send(each.to ? *each.to : subscribers_.all(), *message, now);
      continue;
    }
    for (const GuestPtr& guest : value_of(each.to))
      subscribers_.close(*guest, std::get<CloseCode>(each.content), now);
  }
  drop_first(unsent_, count);
}

void HostedRoom::note_game(FinishedGame& game) {
  Record& record = game.record;
  spdlog::info("room {}: game {} {}", name(), to_string(record.id),
               record.ending != Ending::abandoned ? "ended" : "was abandoned");
  options_.quota->note_stored(
      payer_, record.steps.size() * step_bytes + (record.players.size() + 1) * player_bytes);
  record.min_set_time = options_.min_set_time;
}

void HostedRoom::add_rows(const RoomChanges& changes, Time now, Millis date_offset) {
  const Members& members = room_.members();
  for (const PlayerId id : changes.members.rows) {
    if (const Member* member = members.find(id); member == nullptr || !member->bot)
      effects_.emplace_back(row_of(room_, id));
  }
  if (room_.info().is_quick_match()) effects_.emplace_back(queue_place_of(room_));
  if (members.all().empty()) return;
  if (RoomRow row = row_of(room_, now, date_offset); row != row_)
    effects_.emplace_back(row_.emplace(std::move(row)));
}

void HostedRoom::tell_waiting(const Guest& guest) const {
  guest.send(write_message(Notice{"approval", "Waiting for the host to let you in."}));
  if (!owner_was_here_)
    guest.send(write_message(
        Notice{"approval_host_away", "The host is away, and can let you in when they are back."}));
}

}  // namespace tercet
