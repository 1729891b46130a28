// A room's people and its roster, for its owner.

#include <algorithm>
#include <functional>
#include <unordered_set>
#include "common/json_reader.hpp"
#include "common/text.hpp"
#include "server/accounts/roster.hpp"
#include "server/http/handlers.hpp"

namespace tercet::api {
namespace {

/// Without those whom the owner has removed.
std::vector<RosterEntry> pupils_of(const Call& call, const RoomHistory& room) {
  std::vector<RosterEntry> pupils = roster_of(call.db, room.name);
  std::erase_if(pupils, [&](const RosterEntry& pupil) {
    return room.members.find(pupil.id) != nullptr && room.members.at(pupil.id).removed;
  });
  return pupils;
}

/// Makes a change to the roster, gives a code to each who then lacks one that works, and answers
/// with it all.
HttpResponse roster_after(const Call& call, const RoomHistory& room,
                          const std::function<void(Random&)>& change) {
  SystemRandom random;
  std::vector<RosterEntry> pupils;
  call.db.transact([&] {
    // One at a time, or two requests could each give a pupil a code.
    call.db.later("SELECT 1 FROM rooms WHERE name = $1" + call.db.dialect().for_update,
                  {room.name});
    change(random);
    pupils = pupils_of(call, room);
    for (RosterEntry& pupil : pupils) {
      if (pupil.code.empty() || !call.site.hub.admits(pupil.stamp))
        pupil.code = make_code(call.db, {pupil.person, call.site.hub.password_stamp()},
                               CodeKind::personal, call.now, random);
    }
  });
  return document([&](JsonWriter& json) {
    json.objects("items", pupils, [&](const RosterEntry& pupil) {
      json.field("id", pupil.id);
      json.field("name", pupil.name);
      json.field("link", pupil.code);
      json.optional("seen_at", pupil.seen);
    });
  });
}

/// Each gets a number if it looks like one that is on the roster, or that has a seat.
std::vector<std::string> told_apart(std::vector<std::string> names,
                                    const std::vector<RosterEntry>& pupils, const RoomHistory& room,
                                    std::size_t max_length) {
  std::unordered_set<NameLook> taken;
  for (const RosterEntry& pupil : pupils) taken.insert(look_of(pupil.name));
  for (const PlayerId id : room.members.seats()) taken.insert(room.members.at(id).look);
  for (std::string& name : names) {
    name = numbered_name(name, max_length, [&](NameLook look) { return taken.contains(look); });
    taken.insert(look_of(name));
  }
  return names;
}

}  // namespace

HttpResponse members(const Call& call) {
  const RoomHistory room = visited_room(call, true);
  std::map<PlayerId, Time> seen;
  call.db.run("SELECT player, seen_at FROM members WHERE room = $1 AND seen_at IS NOT NULL",
              {room.name}, [&](Row row) { seen[row[0].as<PlayerId>()] = row[1].time(); });
  std::vector<const Member*> people;
  for (const auto& [id, member] : room.members.all()) {
    if (member.is_person() && !member.projector) people.push_back(&member);
  }
  return document([&](JsonWriter& json) {
    json.objects("items", people, [&](const Member* member) {
      json.field("id", member->id);
      json.field("name", member->name);
      json.optional("seated", member->seated());
      json.optional("removed", member->removed);
      json.optional("muted", member->muted);
      if (member->team != 0) json.field("team", member->team);
      json.optional("on_roster", member->on_roster);
      if (seen.contains(member->id)) json.field("seen_at", seen.at(member->id));
    });
  });
}

HttpResponse roster(const Call& call) {
  return roster_after(call, visited_room(call, true), [](Random&) {});
}

HttpResponse add_to_roster(const Call& call) {
  const RoomHistory room = visited_room(call, true);
  const HubOptions& options = call.site.hub;
  std::vector<std::string> names;
  call.read_body(R"({"names":["Ada","Bo"]})",
                 [&](const Field& body) { body.require("names", names); });
  for (std::string& name : names) {
    name = allowed(read_name(name, options.reading));
    allowed(options.check_name(name));
  }
  return with_news_for_rooms(roster_after(call, room, [&](Random& random) {
    const std::vector<RosterEntry> pupils = pupils_of(call, room);
    const bool has_space = pupils.size() + names.size() <= most_pupils &&
                           roster_of(call.db, room.name).size() < most_pupils * 5;
    if (!has_space) throw Failure{refusal("roster_full", {arg("most", most_pupils)})};
    call.charge_storage(names.size() * 2 * person_bytes);
    add_pupils(call.db, room.name, told_apart(names, pupils, room, options.reading.name_length),
               call.now, random);
  }));
}

HttpResponse renew_code(const Call& call) {
  const RoomHistory room = visited_room(call, true);
  const std::optional<PlayerId> id = parse_player_id(*std::next(call.target.path.rbegin()));
  return with_news_for_rooms(roster_after(call, room, [&](Random&) {
    const std::vector<RosterEntry> pupils = pupils_of(call, room);
    const auto pupil = std::ranges::find(pupils, id, &RosterEntry::id);
    if (pupil == pupils.end())
      throw Failure{Status::not_found, "Nobody on the roster has that id."};
    call.charge_storage(person_bytes);
    sign_out_everywhere(call.db, pupil->person, call.now);
  }));
}

}  // namespace tercet::api
