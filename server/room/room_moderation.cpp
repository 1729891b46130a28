// Who may come in and speak, and what is reported to the operator.

#include "server/room/room.hpp"

namespace tercet {
namespace {

constexpr std::size_t most_arrivals = 500;
constexpr std::ptrdiff_t lines_quoted = 10;
constexpr std::ptrdiff_t lines_quoted_after = 3;

}  // namespace

bool Room::needs_approval(const Entrant& entrant) const {
  return settings().approval && !entrant.approved && !roster_.members().empty() &&
         roster_.find(entrant.person) == nullptr;
}

Expected<std::size_t> Room::wait_for_host(const Entrant& entrant, Turn& turn) {
  if (auto may = check_door(entrant, nullptr); !may) return refused(may.error());
  if (arrivals_.size() == most_arrivals)
    return refused("too_many_waiting", {arg("most", most_arrivals)});
  last_arrival_ = number_after(last_arrival_, turn.now);
  arrivals_.push_back(
      {last_arrival_, entrant.real_name.empty() ? entrant.name : entrant.real_name});
  note_presence(turn.now);
  return last_arrival_;
}

void Room::stop_waiting(std::size_t arrival, Time now) {
  std::erase_if(arrivals_, [&](const Arrival& each) { return each.number == arrival; });
  note_presence(now);
}

Answer Room::on(const Move& move, const command::Admit& admit, Turn& turn) {
  if (auto may = check_maker(move.player()); !may) return refused(may.error());
  if (answer_arrivals(admit, turn) == 0 && admit.number) return refused("no_such_player");
  return accepted();
}

std::size_t Room::answer_arrivals(const command::Admit& admit, Turn& turn) {
  note_presence(turn.now);
  return std::erase_if(arrivals_, [&](const Arrival& each) {
    if (admit.number.value_or(each.number) != each.number) return false;
    turn.admissions.push_back({each.number, admit.admit});
    return true;
  });
}

void Room::tell_arrivals(Turn& turn) {
  if (!settings().approval && last_arrival_ == 0) return;
  if (roster_.at(charter_.maker).connected) turn.tell(charter_.maker, Arrivals{arrivals_});
  // With approval off, that was the last list.
  if (!settings().approval) last_arrival_ = 0;
}

Answer Room::on(const Move& move, const command::Mute& mute, Turn& turn) {
  if (auto may = check_maker(move.player()); !may) return refused(may.error());
  const Member* member = roster_.find(mute.player);
  if (member == nullptr || member->person == PersonId::nobody || member->id == move.player())
    return refused("no_such_player");

  if (member->muted == mute.muted) return accepted();
  roster_.edit(member->id).muted = mute.muted;
  if (member->seated()) announce({});
  tell_standings(turn);
  note_presence(turn.now);
  return accepted();
}

Answer Room::on(const Move& move, const command::Report& report, Turn& turn) {
  const Member* accused = roster_.find(report.player);
  if (accused == nullptr || accused->person == PersonId::nobody || accused->id == move.player())
    return refused("no_such_player");
  const auto line = std::ranges::find(chat_, report.line, &ChatLine::line);
  if (report.line && (line == chat_.end() || line->player != accused->id))
    return refused("no_such_line");

  Report& made = turn.reports.emplace_back(Report{roster_.at(move.player()).person, accused->person,
                                                  report.line ? line->name : accused->name, name_,
                                                  report.line.value_or(0)});
  const auto end = line + std::min(chat_.end() - line, lines_quoted_after + 1);
  for (auto each = end - std::min(end - chat_.begin(), lines_quoted); each != end; ++each) {
    if (const Member* speaker = roster_.find(each->player))
      made.context.push_back({speaker->person, each->name, each->text, each == line});
  }
  return accepted();
}

}  // namespace tercet
