#pragma once

#include <string>

namespace tercet {

/// Sends the log to standard error through a thread of its own. When that cannot keep up, the
/// oldest lines are lost, so that a stalled pipe never blocks play.
void start_logging(const std::string& level, bool as_json);

}  // namespace tercet
