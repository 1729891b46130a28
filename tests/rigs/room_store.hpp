#pragma once

#include <map>

#include "server/store/rooms.hpp"

namespace tercet::test {

/// A room's rows, kept in memory.
class RoomStore {
 public:
  void save(Room& room, Time now) {
    RoomChanges changes = room.take_changes();
    if (changes.whole) stored.writes.clear();
    stored.writes.push_back(pack_room(room, changes, {now, now}));
    for (const PlayerId id : changes.roster.names) {
      const Member* member = room.roster().find(id);
      names_.erase(id);
      if (member != nullptr && member->person != PersonId::nobody)
        names_[id] = {id, member->person, member->name, member->name_in_result};
    }
  }

  Room open(Time up_since, RoomLimits limits, Turn& turn) {
    stored.names.clear();
    for (const auto& [id, name] : names_) stored.names.push_back(name);
    StoredData data = stored.unpack();
    const Time stored_at = data.taken;
    return {"test", std::move(data), {stored_at, up_since}, limits, turn};
  }

  StoredRoom stored;

 private:
  std::map<PlayerId, MemberName> names_;
};

}  // namespace tercet::test
