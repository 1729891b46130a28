// Changes that come from outside play: forgetting, moderating, expiring and copying.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/store/queries.hpp"

namespace tercet {

/// Removes a person, and their name from every list and replay. Rooms follow when they hear of it.
void forget_person(Database& db, PersonId person, Time now);

// Each of these tells whether there was anything to change.
bool close_room(Database& db, const std::string& room);
bool set_banned(Database& db, PersonId person, std::optional<Time> since);
bool hide_name(Database& db, PersonId person);
/// Those of one game, or all of the person's scores, ratings and ladders.
bool remove_scores(Database& db, PersonId person, std::optional<GameId> game);

/// The people last seen whose names hold this text, in either case.
std::vector<Person> search_people(Database& db, std::string_view text);

/// Removes a little of what was last used before `cutoff`, and tells whether there may be more.
/// Places on the lists stay, and so do the people who hold them.
bool expire_some(Database& db, Time cutoff, Time now);

using CopyProgress =
    std::function<void(std::string_view table, std::size_t done, std::size_t total)>;

/// Copies everything, as of one moment, from SQLite into an empty database: all of it or none.
void copy_all(Database& from, Database& to, const CopyProgress& progress);

}  // namespace tercet
