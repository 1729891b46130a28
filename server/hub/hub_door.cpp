// How the hub answers a `join`, once the store has said who and what it is about.

#include <spdlog/spdlog.h>

#include <utility>

#include "server/hub/founding.hpp"
#include "server/hub/hub.hpp"

namespace tercet {
namespace {

/// About what the store needs for one.
constexpr std::size_t room_bytes = 1000;

Variants variants_of(const command::Join& join) {
  if (!join.variants) return first_variants;
  Variants variants;
  for (const std::string& name : *join.variants) {
    if (const auto variant = named<Variant>(name)) variants.set(static_cast<std::size_t>(*variant));
  }
  return variants;
}

Expected<> check_password(const HubOptions& options, const Guest& guest, const command::Join& join,
                          const Account& account) {
  if (!options.password || options.admits(account.stamp)) return {};
  if (join.password.empty()) return refused("password");
  return options.quota->judge_guess(guest.address, options.password->accepts(join.password))
      .and_then([](bool right) { return right ? Expected<>{} : refused("password"); });
}

Expected<> check_account(const command::Join& join, const Account& account) {
  if (account.banned) return refused("banned");
  if (account.known || join.token.empty() || !join.must_be_known) return {};
  return account.deleted ? refused("deleted") : refused("unknown_token");
}

Welcome welcome_to(const HubOptions& options, std::string token) {
  return {.token = std::move(token),
          .public_url = options.urls.public_url,
          .lan_url = options.urls.lan_url,
          .container = options.urls.container,
          .invitation = options.invitation()};
}

/// Coming back to a seat changes no name, so a device that has slept cannot undo a renaming.
std::string name_for(const HubOptions& options, const command::Join& join, const Account& account,
                     const Member* known) {
  const bool keeps = join.keep_name || (known != nullptr && known->is_here());
  return keeps && !account.name.empty() && options.check_name(account.name) ? account.name
                                                                            : join.name;
}

}  // namespace

void Hub::load(const std::string& name, const StoredRoom& stored, Instant now) {
  try {
    if (metrics_.rooms >= options_.max_rooms) throw StoreError("the server has --max-rooms open");
    StoredData data = stored.unpack();
    Turn turn{floor<Millis>(now), random_};
    const Reopening reopening{std::min(data.date - date_offset_, turn.now), up_since_,
                              stored.released};
    HostedRoom& hosted =
        add_room({name, std::move(data), reopening, options_.room, turn}, &stored, turn.now);
    step(hosted, now, [&](Room& room, Turn& opening) {
      for (const PlayerId id : std::vector{room.roster().seats()}) {
        const Member& member = room.roster().at(id);
        if (!member.bot && member.person == PersonId::nobody) room.forget(id, opening);
      }
    });
  } catch (const std::exception& error) {
    spdlog::error("room {} cannot be opened: {}", name, error.what());
    releases_.push_back({name, stored.epoch, node_});
  }
}

void Hub::admit(const PendingJoin& pending, const JoinLookupResult& found, Day today, Instant now) {
  if (pending.guest->stage != Guest::Stage::at_the_door) return;
  Expected<> entered = refused("cannot_open");
  try {
    entered = check_password(options_, *pending.guest, pending.join, found.account)
                  .and_then([&] { return check_account(pending.join, found.account); })
                  .and_then([&] { return enter(pending, found, today, now); });
  } catch (const StoreError& error) {
    spdlog::error("room {} cannot be made: {}", pending.guest->room_name, error.what());
  }
  entered ? replay_early(pending.guest, now) : turn_away(pending, std::move(entered.error()), now);
}

Expected<> Hub::enter(const PendingJoin& pending, const JoinLookupResult& found, Day today,
                      Instant now) {
  const GuestPtr& guest = pending.guest;
  const command::Join& join = pending.join;
  const Account& account = found.account;
  if (auto may = account.known ? Expected<>{} : options_.quota->allow_storing(guest->address); !may)
    return may;
  Welcome welcome = welcome_to(options_, account.known ? join.token : new_token(random_));
  const Credential credential = credential_of(welcome.token);
  HostedRoom* open = find_room(guest->room_name);
  const Member* known = open != nullptr ? open->room().roster().find(credential.person) : nullptr;
  welcome.created = open == nullptr;
  welcome.name = name_for(options_, join, account, known);
  const Expected<HostedRoom*> opened =
      options_.check_name(welcome.name)
          .and_then([&] { return options_.check_name(join.real_name); })
          .and_then([&] {
            return open != nullptr ? open : make_room(pending, found, today, floor<Millis>(now));
          });
  if (!opened) return refused(opened.error());
  const RoomPtr hosted = (*opened)->shared_from_this();
  if (hosted->stalled) return refused("storage_down");

  guest->client = std::hash<std::string>{}(join.client);
  guest->takes_partial_standings = join.partial_standings;
  const GuestPtr older = known != nullptr ? hosted->audience().find(known->id) : nullptr;
  if (join.rejoin && older && older->client != guest->client) return refused("replaced");
  const Entrant entrant{credential.person, welcome.name,      join.watch,
                        join.program,      variants_of(join), join.real_name,
                        join.keep_name,    found.forms,       pending.approved};
  if (hosted->room().needs_approval(entrant)) return hold_for_host(*hosted, pending, entrant, now);

  Visit visit{credential, welcome.name != account.name ? welcome.name : "", !account.known};
  if (options_.password && !options_.admits(account.stamp))
    visit.stamp = options_.password->stamp();
  // Stays so if the room fails before it can answer.
  Expected<> entered = refused("cannot_open");
  step(*hosted, now, [&](Room& room, Turn& turn) {
    entered = room.join(entrant, turn).map([&](PlayerId id) {
      welcome.player = id;
      welcome.watching = !room.roster().at(id).seated();
      hosted->welcome(guest, welcome, visit);
      if (notice_.number != 0) turn.tell(id, Notice{"operator", notice_.text});
      if (pending.id) turn.tell(id, Reply{pending.id});
    });
  });
  if (entered && !account.known) options_.quota->note_stored(guest->address, person_bytes);
  if (entered && hosted->payer.empty()) hosted->payer = guest->address;
  if (!entered && welcome.created && !hosted->evacuated()) discard(*hosted);
  return entered;
}

Expected<HostedRoom*> Hub::make_room(const PendingJoin& pending, const JoinLookupResult& found,
                                     Day today, Time now) {
  const Guest& guest = *pending.guest;
  if (!pending.join.create) return refused("room_not_found", {arg("room", guest.room_name)});
  if (auto fit = options_.check_name(guest.room_name); !fit) return refused(fit.error());
  Expected<Charter> charter = charter_for(pending.join, found, today);
  if (!charter) return refused(charter.error());
  if (metrics_.rooms >= options_.max_rooms) return refused("no_more_rooms");
  Quota& quota = *options_.quota;
  if (auto may = quota.allow_storing(guest.address).and_then([&] {
        return quota.allow_new_room(guest.address);
      });
      !may)
    return refused(may.error());

  quota.note_stored(guest.address, room_bytes);
  spdlog::info("room {} made from {}", guest.room_name, guest.address);
  const bool is_puzzle = charter->settings.deal == daily_deal;
  HostedRoom& hosted =
      add_room({guest.room_name, std::move(*charter), options_.room, now}, nullptr, now);
  if (is_puzzle) hosted.attach().puzzle_try = today;
  return &hosted;
}

Expected<> Hub::hold_for_host(HostedRoom& hosted, const PendingJoin& pending,
                              const Entrant& entrant, Instant now) {
  Expected<> held = refused("cannot_open");
  step(hosted, now, [&](Room& room, Turn& turn) {
    held = room.wait_for_host(entrant, turn).map([&](std::size_t number) {
      hosted.waiting_for_host.emplace(number, pending);
      pending.guest->stage = Guest::Stage::waiting_for_host;
      pending.guest->send(write_message(Notice{"approval", "Waiting for the host to let you in."}));
    });
  });
  return held;
}

/// Someone who is let in is looked up afresh, since they may have been banned meanwhile.
void Hub::release_held(HostedRoom& hosted, Admission admission, Instant now) {
  PendingJoin pending = std::move(hosted.waiting_for_host.at(admission.arrival));
  hosted.waiting_for_host.erase(admission.arrival);
  pending.guest->stage = Guest::Stage::at_the_door;
  pending.approved = admission.admitted;
  admission.admitted ? joins_.push_back(std::move(pending))
                     : turn_away(pending, refusal("declined"), now);
}

void Hub::stop_holding(const Guest& guest, Instant now) {
  HostedRoom& hosted = *rooms_.at(guest.room_name);
  const auto held = std::ranges::find_if(
      hosted.waiting_for_host, [&](const auto& each) { return each.second.guest.get() == &guest; });
  const std::size_t number = hosted.waiting_for_host.extract(held).key();
  step(hosted, now, [&](Room& room, Turn& turn) { room.stop_waiting(number, turn.now); });
}

void Hub::turn_away(const PendingJoin& pending, Refusal refusal, Instant now) {
  if (pending.guest->stage != Guest::Stage::at_the_door) return;
  pending.guest->stage = Guest::Stage::outside;
  answer(*pending.guest, {pending.id, std::move(refusal)});
  replay_early(pending.guest, now);
}

void Hub::replay_early(const GuestPtr& guest, Instant now) {
  for (Request& request : std::exchange(guest->early, {})) dispatch(guest, std::move(request), now);
}

}  // namespace tercet
