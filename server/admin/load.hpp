// Each server's recent load. It goes through the store, so that any node can show a whole
// cluster's.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/fields.hpp"
#include "common/names.hpp"
#include "server/store/database.hpp"

namespace tercet {

struct LoadSample {
  static constexpr auto always = name_list("ready");
  Time at;
  std::int64_t connections = 0;
  std::int64_t rooms = 0;
  /// These four are of the time since the sample before: claims a second, the mean commit, commits
  /// that failed, and cores kept busy.
  double claims = 0;
  double commit_ms = 0;
  std::int64_t failures = 0;
  double cpu = 0;
  /// Resident bytes.
  std::int64_t memory = 0;
  bool ready = true;
};
BOOST_DESCRIBE_STRUCT(LoadSample, (),
                      (at, connections, rooms, claims, commit_ms, failures, cpu, memory, ready))

void add_load_sample(Database& db, const std::string& server, const LoadSample& sample);
/// The last hour's, by server, and oldest first.
std::map<std::string, std::vector<LoadSample>> recent_load(Database& db, Time now);

}  // namespace tercet
