#include <fmt/format.h>
#include <sys/resource.h>

#include <CLI/CLI.hpp>

#include "client/load/run.hpp"
#include "common/text.hpp"

namespace tercet::load {
namespace {

void allow_many_sockets() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

int run_program(int argc, char** argv) {
  Workload workload;
  std::string address = workload.server.authority();
  bool as_json = false;
  CLI::App app{"Plays real games against your own Tercet server, and reports how it keeps up.",
               "tercet-load"};
  app.footer("Start the server with --no-rate-limits.");
  app.set_version_flag("--version", "tercet-load " TERCET_VERSION);
  app.option_defaults()->always_capture_default();
  app.add_option("ADDRESS", address, "The server");
  app.add_option("--rooms", workload.rooms, "Rooms")->check(CLI::Range(1, 1'000'000));
  app.add_option("--players", workload.players, "Players in each room")
      ->check(CLI::Range(1, 10'000));
  app.add_option("--spectators", workload.spectators, "Spectators in each room")
      ->check(CLI::Range(0, 100'000));
  app.add_option("--rate", workload.rate,
                 "Claims a second in all; 0 is as fast as they are answered")
      ->check(CLI::Range(0, 10'000'000));
  app.add_option("--duration", workload.seconds, "Seconds to play for")
      ->check(CLI::Range(0.1, 86'400.0));
  app.add_option("--rest", workload.rest, "Seconds between seating everyone and playing")
      ->check(CLI::Range(0.0, 3600.0));
  app.add_option("--churn", workload.churn, "Players a second who leave and are replaced")
      ->check(CLI::Range(0, 100'000));
  app.add_flag("--json", as_json, "Report as JSON");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  }

  workload.server = ServerAddress::parse(address);
  allow_many_sockets();
  Tally tally = run(workload);
  for (const auto& [what, times] : tally.errors) {
    fmt::print(stderr, "{} x {}\n", times, printable(what));
  }
  fmt::print("{}\n", tally.report(as_json));
  return tally.errors.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace tercet::load

int main(int argc, char** argv) {
  try {
    return tercet::load::run_program(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "tercet-load: {}\n", error.what());
    return EXIT_FAILURE;
  }
}
