#include "tests/rigs/hub_rig.hpp"

#include <spdlog/spdlog.h>

#include "common/standings.hpp"

namespace tercet::test {

void FakePeer::send(std::string_view text) {
  texts.emplace_back(text);
  const std::optional<Message> parsed = read_message(text);
  const Message* message = parsed ? &*parsed : nullptr;
  ASSERT_NE(message, nullptr) << text;
  if (const auto* content = std::get_if<Welcome>(message)) welcome = *content;
  if (const auto* content = std::get_if<Reply>(message)) reply = *content;
  if (const auto* content = std::get_if<Notice>(message)) notice = content->code;
  if (const auto* content = std::get_if<Standings>(message))
    standings = completed(standings, *content);
  if (const auto* content = std::get_if<State>(message)) {
    state = *content;
    if (on_state) on_state(state);
  }
}

HubRig::HubRig(Database& database, HubOptions options, std::uint64_t seed)
    : db(database), random(seed), options_(std::move(options)) {
  // So that `flush` has time for all the commits of a join, however the server is tuned.
  options_.commit_interval = 3ms;
  spdlog::set_level(spdlog::level::off);
  crash();
}

FakePeer& HubRig::connect(const std::string& room) {
  FakePeer& caller = callers.emplace_back();
  caller.guest = std::make_shared<Guest>(Guest{&caller, room, "test"});
  return caller;
}

FakePeer& HubRig::join(const std::string& room, const std::string& name, const std::string& token,
                       std::string_view settings) {
  command::Join request{name, token};
  if (token.empty() || !settings.empty()) request.create = settings_of(settings);
  return join_with(room, request);
}

FakePeer& HubRig::join_with(const std::string& room, command::Join join) {
  FakePeer& caller = connect(room);
  send(caller, std::move(join));
  flush();
  return caller;
}

void HubRig::send(FakePeer& caller, Command command) {
  hub->receive(caller.guest, write_request({std::move(command), MessageId{1}}), now);
}

void HubRig::play_out(FakePeer& caller, Millis pace) {
  send(caller, command::Start{});
  for (flush(); caller.state.phase == Phase::playing; flush()) {
    wait(pace);
    const auto matches = claimable(caller.state, 1);
    matches.empty() ? send(caller, command::NoSet{}) : send(caller, command::Claim{matches[0]});
  }
}

bool HubRig::begin_commit() {
  std::optional<Batch> batch = hub->commits().take_batch(now);
  if (batch) under_way.push_back(std::move(*batch));
  return batch.has_value();
}

void HubRig::finish_commit(std::size_t index) {
  Batch batch = std::move(under_way.at(index));
  under_way.erase(under_way.begin() + static_cast<std::ptrdiff_t>(index));
  Outcome outcome = StoreError("the disk is full");
  if (disk == Disk::fails_after_writing) commit(db, batch);
  if (disk == Disk::works) outcome = outcome_of(db, batch);
  hub->commits().take_outcome(std::move(batch), std::move(outcome), now);
}

bool HubRig::commit_once() {
  if (!begin_commit()) return false;
  finish_commit(under_way.size() - 1);
  return true;
}

void HubRig::wait(Millis time) {
  const Instant until = now + time;
  for (commit_once(); hub->next_deadline() <= until && !hub->commits().stopped(); commit_once()) {
    now = std::max(now, hub->next_deadline());
    hub->tick(now);
  }
  now = until;
}

void HubRig::crash() {
  for (FakePeer& caller : callers) {
    caller.guest->dismiss();
    caller.closed = caller.closed.value_or(CloseCode::lost);
  }
  under_way.clear();
  metrics.rooms = 0;
  metrics.stalled = 0;
  hub = std::make_unique<Hub>(options_, random, metrics, now);
}

}  // namespace tercet::test
