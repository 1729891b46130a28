#include "server/cli/program.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include <filesystem>
#include <variant>
#include "common/text.hpp"
#include "server/cli/logging.hpp"
#include "server/cli/options.hpp"
#include "server/http/qr.hpp"

namespace tercet {
namespace {

void say_how_to_join(const Endpoint& listening, const ServerUrls& urls,
                     const std::filesystem::path& console) {
  const std::string local = listening.reachable().text() + urls.base;
  const std::string& shared = urls.public_url.empty() ? urls.lan_url : urls.public_url;
  fmt::print("Tercet is ready at http://{}\n", local);
  fmt::print("Open that in a browser, or play in a terminal: {} {}\n", console.string(), local);
  if (!shared.empty()) {
    fmt::print("Others join at {}\n", shared);
    if (isatty(STDOUT_FILENO) != 0) fmt::print("\n{}\n", qr_for_terminal(shared));
  } else if (urls.container) {
    fmt::print("In a container, links work only on this machine until you set public-url.\n");
  } else if (listening.ip.is_loopback()) {
    fmt::print("Only this machine can connect. To let other machines in, add --lan.\n");
  } else {
    fmt::print("It listens on all interfaces, but this machine has no network address yet.\n");
  }
  static_cast<void>(std::fflush(stdout));
}

void run(const Options& options, std::filesystem::path program) {
  // A file at its size limit is an error to report, and no reason to die.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // Whoever can open the database can moderate, and can read the decks and the names.
  umask(S_IRWXG | S_IRWXO);
  if (options.task) return options.task(options.server);
  start_logging(options.log_level, options.log_format == "json");
  serve(options.server, [&](const Endpoint& listening, const ServerUrls& urls) {
    const Location& store = options.server.store;
    say_how_to_join(listening, urls, program.replace_filename("tercet"));
    spdlog::info("version {} is listening on {}, with its games in {}", TERCET_VERSION,
                 listening.text(), store.url.empty() ? store.file().string() : "PostgreSQL");
    if (const std::size_t entries = options.server.hub.blocked_words->size(); entries > 0)
      spdlog::info("the list of blocked words has {} entries", entries);
  });
  spdlog::shutdown();
}

}  // namespace

int run_program(int argc, char** argv) {
  try {
    const auto options = read_options(argc, argv);
    if (const int* status = std::get_if<int>(&options)) return *status;
    run(std::get<Options>(options), argv[0]);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    fmt::print(stderr, "tercet-server: {}\n", printable(error.what()));
    return EXIT_FAILURE;
  }
}

}  // namespace tercet
