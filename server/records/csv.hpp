// Results for a spreadsheet.
#pragma once

#include <string>

#include "server/records/history.hpp"

namespace tercet {

/// A cell that a spreadsheet takes as text, whether its separator is the comma or the semicolon.
std::string csv_text(std::string_view text);

std::string game_csv(const NamedRecord& record);

/// A row for each person and round, oldest first, and then one of totals for each person.
std::string rounds_csv(const std::vector<PastRound>& newest_first, const Roster& roster);

/// Someone's name in a room's history.
std::string name_in(const Roster& roster, const RoundLine& line);

}  // namespace tercet
