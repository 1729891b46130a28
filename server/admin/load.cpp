#include "server/admin/load.hpp"

namespace tercet {
namespace {

constexpr Millis samples_last = 1h;

}  // namespace

void add_load_sample(Database& db, const std::string& server, const LoadSample& sample) {
  db.transact([&] {
    db.later(
        "INSERT INTO loads VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
        {sample.at, server, sample.connections, sample.rooms, sample.claims, sample.commit_ms,
         sample.failures, sample.cpu, sample.memory, sample.ready});
    db.later("DELETE FROM loads WHERE taken_at < $1", {sample.at - samples_last});
  });
}

std::map<std::string, std::vector<LoadSample>> recent_load(Database& db, Time now) {
  std::map<std::string, std::vector<LoadSample>> servers;
  db.run("SELECT * FROM loads WHERE taken_at >= $1 ORDER BY taken_at", {now - samples_last},
         [&](Row row) {
           servers[row[1].text()].push_back(
               {row[0].time(), row[2].as<std::int64_t>(), row[3].as<std::int64_t>(), row[4].real(),
                row[5].real(), row[6].as<std::int64_t>(), row[7].real(), row[8].as<std::int64_t>(),
                row[9].as<bool>()});
         });
  return servers;
}

}  // namespace tercet
