#pragma once

#include <string>
#include <vector>

#include "common/ids.hpp"

namespace tercet {

struct QuotedLine {
  PersonId person = PersonId::nobody;
  std::string name;
  std::string text;
  bool reported = false;
};

/// Someone's complaint of a name or a line, for the operator.
struct Report {
  PersonId reporter = PersonId::nobody;
  PersonId accused = PersonId::nobody;
  std::string name;
  /// Empty for a name on a list.
  std::string room;
  /// The line's number, or 0 for a name.
  std::size_t line = 0;
  std::vector<QuotedLine> context;
};

}  // namespace tercet
