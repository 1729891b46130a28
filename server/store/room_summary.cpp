#include "server/store/room_summary.hpp"
#include <variant>

namespace tercet {
namespace {

bool is_timed_try(const Game& game) {
  const GameData& data = game.data();
  return data.setup.daily && !game.over() && !data.progress.unranked && data.progress.same_players;
}

std::optional<Time> due_date(const Room& room, Time now, Millis date_offset) {
  const RoomInfo& info = room.info();
  if (!room.play().running()) {
    const bool starts_with_nobody = info.settings.open_time > 0ms;
    return !starts_with_nobody       ? std::nullopt
           : info.settings.starts_at ? info.settings.starts_at
                                     : info.break_ends;
  }
  if (const auto ends = room.play().format()->plan().ends) return ends;
  if (info.empty_since) {
    if (!room.tables().any_must_be_recorded()) return std::nullopt;
    return *info.empty_since + date_offset + Room::longest_wait;
  }
  // While people are here it is only a guess, in case this node dies. A rough one seldom changes.
  if (room.tables().empty() || !room.tables().first().data().setup.among_several)
    return std::nullopt;
  return floor<std::chrono::hours>(now + date_offset) + Room::longest_wait;
}

}  // namespace

RoomSummary summary_of(const RoomInfo& info, const Members& members) {
  const Settings& settings = info.settings;
  RoomSummary summary{.rules = settings.rules,
                      .variant = settings.variant,
                      .seating = settings.seating,
                      .title = settings.title,
                      .starts_at = settings.starts_at,
                      .played_at = info.played_at,
                      .owner = info.owner,
                      .players = members.players_connected(),
                      .quick_match = info.is_quick_match(),
                      .private_names = info.keeps_names_private(),
                      .timed_try = std::holds_alternative<DailyTry>(info.kind)};
  for (const auto& [id, member] : members.all()) {
    if (!member.is_person() || member.projector || member.removed) continue;
    ++summary.people;
    if (member.connected && (member.seated() || id == info.owner)) ++summary.present;
    if (member.connected && member.seated() && member.program) ++summary.programs;
  }
  return summary;
}

RoomRow row_of(const Room& room, Time now, Millis date_offset) {
  const Settings& settings = room.settings();
  const bool is_public = settings.listed && !settings.locked;
  RoomRow row{.summary = summary_of(room.info(), room.members()),
              .code = room.info().code,
              .host = room.host(),
              .listed = is_public && room.members().humans_connected() > 0,
              .announces_start = is_public,
              .holds_games = room.info().rounds_begun > 0 || settings.starts_at,
              .due = due_date(room, now, date_offset)};
  row.summary.phase = room.phase();
  row.summary.host_named_here =
      room.info().keeps_names_private() || room.members().at(row.host).named_here;
  if (!room.tables().empty() && is_timed_try(room.tables().first())) row.summary.timed_try = true;
  if (room.play().running()) row.playing = room.members().human_players_connected();
  return row;
}

}  // namespace tercet
