#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>

#include "client/console/identity.hpp"
#include "client/console/plain.hpp"
#include "client/console/screen.hpp"
#include "client/link/link.hpp"
#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet::console {
namespace {

struct Flags {
  std::string address = ServerAddress{}.authority();
  std::string room;
  std::string ca_file;
  std::string face;
  std::vector<std::string> bots;
  SettingsChange settings;
  bool plain = false;
  bool show_key = false;
};

void set(SettingsChange& settings, std::string_view name, std::string_view value) {
  if (const auto refusal = add_setting(settings, name, value)) {
    throw std::runtime_error(refusal->message);
  }
}

void add_flags(CLI::App& app, Flags& flags, Outing& outing) {
  app.add_option("ADDRESS", flags.address, "An invitation link, or HOST:PORT")
      ->capture_default_str();
  app.add_option("--room", flags.room, "Join this room, making it if there is none");
  app.add_option("--name", outing.join.name, "Your name");
  app.add_flag("--watch", outing.join.watch, "Join as a spectator");
  app.add_flag("--plain", flags.plain, "Play line by line, for screen readers and scripts");
  for (const auto& [name, help] :
       {std::pair{"rules", "classic or settle"},
        {"variant", "standard, junior, ultra, chain, puzzle, ultra9 or ultra-chain"},
        {"level", "Under settle: tutorial, beginner, or 1 to 10"}}) {
    app.add_option_function<std::string>(
        fmt::format("--{}", name),
        [&, setting = name](const auto& value) { set(flags.settings, setting, value); }, help);
  }
  const auto set_each = [&](const std::vector<std::string>& pairs) {
    for (const std::string_view pair : pairs) {
      const std::string_view name = pair.substr(0, pair.find('='));
      set(flags.settings, name, pair.substr(std::min(name.size() + 1, pair.size())));
    }
  };
  app.add_option_function<std::vector<std::string>>("--set", set_each,
                                                    "Any other setting of a new room")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  app.add_option("--bot", flags.bots, "Add a computer player: beginner, or 1 to 10")
      ->type_name("LEVEL")
      ->allow_extra_args(false);
  app.add_option("--face", flags.face, "The look of the cards")
      ->check(CLI::IsMember({"classic", "settle"}));
  app.add_option("--ca-file", flags.ca_file, "Trust these certificates for https")
      ->check(CLI::ExistingFile);
  app.add_option("--key", outing.key, "Become the player whose key this is, from now on");
  app.add_flag("--show-key", flags.show_key, "Print your secret key, to take to another device");
}

/// Leaves the outing without a room if the flags do not say what to do.
void plan(Outing& outing, const Flags& flags) {
  outing.server = ServerAddress::parse(flags.address);
  outing.server.ca_file = flags.ca_file;
  outing.face = named<Face>(flags.face);
  outing.key = trim(outing.key);
  const CleanText clean = clean_text(outing.join.name, outing.join.name.size());
  if (!clean.fault.empty()) throw std::runtime_error(fmt::format("A name {}.", clean.fault));
  for (const std::string& name : flags.bots) {
    outing.bots.push_back(named<Level>(name).value_or(Level::tutorial));
    if (outing.bots.back() != Level::tutorial) continue;
    throw std::runtime_error(
        fmt::format("--bot must be beginner, or 1 to 10, not {}.", quote(name)));
  }
  if (!flags.room.empty()) outing.server.room = checked_room_name(flags.room);
  if (!outing.server.room.empty()) {
    outing.join.create = for_friends(flags.settings);
  } else if (!flags.settings.names.empty() || !outing.bots.empty()) {
    outing.make_room(flags.settings, true);
  }
}

void show_key(const Outing& outing) {
  const ServerAddress& server = outing.server;
  const Identity identity{server, outing.join.name};
  if (identity.token().empty()) {
    throw std::runtime_error(fmt::format(
        "You have no key for {} yet. Join a room there first, or quit the client that is using it.",
        server.url()));
  }
  fmt::print("{}\n", identity.token());
}

void play(Outing outing, bool plain) {
  Loop loop;
  if (const auto fault = probe(loop, outing.server)) throw std::runtime_error(*fault);
  const bool drawable =
      isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && environment("TERM") != "dumb";
  if (drawable && !plain) {
    for (const std::string& line : play_on_screen(loop, outing)) {
      fmt::print("{}\n", printable(line));
    }
  } else if (!outing.server.room.empty() || choose_plainly(outing)) {
    play_plainly(loop, outing);
  }
}

int run_program(int argc, char** argv) {
  Flags flags;
  Outing outing;
  outing.join.name = environment("USER").empty() ? "Player" : environment("USER");
  CLI::App app{"Play Set on a Tercet server. With no flags, it offers a menu.", "tercet"};
  app.footer("For instance: tercet --rules settle --level 3 --bot 5");
  app.set_version_flag("--version", "tercet " TERCET_VERSION);
  add_flags(app, flags, outing);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  }
  outing.insists_on_name = app.count("--name") > 0;
  plan(outing, flags);
  flags.show_key ? show_key(outing) : play(outing, flags.plain);
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace tercet::console

int main(int argc, char** argv) {
  try {
    return tercet::console::run_program(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "tercet: {}\n", tercet::printable(error.what()));
    return EXIT_FAILURE;
  }
}
