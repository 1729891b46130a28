#include "server/cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>
#include "common/text.hpp"
#include "common/url.hpp"
#include "server/cli/config_file.hpp"
#include "server/cli/flag_sources.hpp"
#include "server/cli/flag_values.hpp"
#include "server/cli/tasks.hpp"
#include "server/net/clock.hpp"

namespace tercet {
namespace {

std::filesystem::path default_data_directory() {
  const std::filesystem::path data_home = environment("XDG_DATA_HOME");
  const std::filesystem::path home = environment("HOME");
  return (data_home.empty() ? home / ".local/share" : data_home) / "tercet";
}

std::vector<std::string> words_of(const std::vector<std::string>& texts) {
  std::vector<std::string> words;
  for (const std::string& text : texts) {
    for (const std::string_view word : split(text, ' ')) words.emplace_back(word);
  }
  return words;
}

/// The path of a site's URL, which a client must be able to tell from the rest of a link.
std::optional<std::string> base_of(std::string_view text) {
  const auto url = origin_of(text) ? Url::parse(text) : std::nullopt;
  if (!url || text.find_first_of("?#%") != std::string_view::npos) return std::nullopt;
  const auto is_plain = [](const std::string& segment) {
    return percent_encoded(segment) == segment && !segment.starts_with('.') &&
           !is_page_name(segment);
  };
  return std::ranges::all_of(url->path, is_plain) ? std::optional{url->path_text()} : std::nullopt;
}

void add_limits(CLI::App& app, NetLimits& net, HubOptions& hub) {
  app.option_defaults()->group("Limits");
  app.add_flag("--no-rate-limits", net.unlimited,
               "Lift every rate and per-address limit, for load tests");
  add_number(app, "--max-message-bytes", net.message_bytes, "The longest message");
  add_number(app, "--max-nesting", hub.reading.nesting, "The deepest JSON", 1, 100);
  add_number(app, "--max-name-length", hub.reading.name_length, "The longest name, in characters");
  add_number(app, "--max-players", hub.room.players, "Players in a room");
  add_number(app, "--max-players-at-tables", hub.room.players_at_tables,
             "Players in a room with several tables");
  add_number(app, "--max-spectators", hub.room.spectators, "Spectators in a room", 0);
  add_number(app, "--message-rate", net.message_rate, "Messages a second from a connection");
  add_number(app, "--message-burst", net.message_burst, "Messages at once from a connection");
  add_number(app, "--join-timeout-ms", net.join_timeout, "Time for a connection to join");
  add_number(app, "--max-connections-per-address", net.connections_per_address,
             "WebSockets from one address");
  add_number(app, "--rooms-per-minute", net.rooms_per_minute, "New rooms from one address");
  add_number(app, "--megabytes-per-hour", net.megabytes_per_hour,
             "What one address can add to the store", 1, 1'000'000);
  add_number(app, "--max-connections", net.connections, "WebSockets in all");
  add_number(app, "--max-rooms", hub.max_rooms, "Rooms in memory");
  add_number(app, "--request-rate", net.request_rate,
             "Requests under /v1 a second from one address");
  add_number(app, "--request-burst", net.request_burst,
             "Requests under /v1 at once from one address");
  add_number(app, "--request-timeout-ms", net.request_timeout, "Time to send an HTTP request");
  add_number(app, "--max-backlog-bytes", net.backlog_bytes,
             "Unsent bytes before a client is dropped");
  add_number(app, "--ping-interval-ms", net.ping_interval, "Time between pings");
  add_number(app, "--pong-timeout-ms", net.pong_timeout, "Time to answer a ping");
  add_number(app, "--idle-room-ms", hub.idle_room_time, "Time that an empty room stays in memory",
             0);
  add_number(app, "--min-set-ms", hub.min_set_time, "A quicker mean time per set is not ranked", 0);
}

/// The flags that need more work before they are options.
struct Raw {
  std::string config;
  std::string listen = "127.0.0.1:8080";
  bool lan = false;
  bool no_sync = false;
  std::string data = default_data_directory();
  std::string web_directory;
  std::vector<std::string> proxies;
  std::vector<std::string> metrics_readers;
  std::string password;
  std::string blocked_words;
};

void add_access(CLI::App& app, ServerOptions& server, Raw& raw) {
  app.add_option("--password", raw.password,
                 "Let in only those who give this, or have an invitation")
      ->check(not_blank())
      ->check(secret(1, false))
      ->type_name("TEXT");
  app.add_option("--admin-key", server.admin_key,
                 "Turn on the operator's page, /admin, with this key")
      ->check(not_blank())
      ->check(secret(12, true))
      ->type_name("TEXT");
  const auto is_header_name = [](std::string_view text) {
    return ascii_lower(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") ==
           std::string::npos;
  };
  app.add_option("--user-header", server.user_header,
                 "Take who is signed in from this header of a trusted proxy")
      ->check(not_blank())
      ->check(readable(is_header_name, "a header's name, such as Remote-User"))
      ->type_name("NAME");
  app.add_option("--blocked-words", raw.blocked_words,
                 "Keep the words in this file out of names and chat")
      ->check(not_blank())
      ->transform(with_home)
      ->type_name("FILE");
}

void add_flags(CLI::App& app, Options& options, Raw& raw) {
  ServerOptions& server = options.server;
  const auto origin_or_any =
      each_word([](std::string_view text) { return text == "*" || origin_of(text); });

  app.add_option("--config", raw.config, "Read settings from a file of \"flag = value\" lines")
      ->type_name("FILE");
  app.add_option("--listen", raw.listen, "Where to listen; port 0 picks one")
      ->check(readable(Endpoint::parse, "HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080"))
      ->type_name("HOST:PORT")
      ->capture_default_str();
  app.add_flag("--lan", raw.lan, "Listen on all interfaces, and show a QR code for phones");
  app.add_flag("--container", server.in_container,
               "It runs in a container, so its own address is no use in a link");
  app.add_option("--public-url", server.hub.urls.public_url,
                 "The address for invitations, behind a proxy")
      ->check(readable(base_of,
                       "a URL such as https://tercet.example or https://school.example/set, with a "
                       "path of letters, digits and -._~ that is not one of the server's own"))
      ->type_name("URL");
  app.add_option("--allow-origin", server.allowed_origins, "Let in pages from another site, or *")
      ->check(readable(origin_or_any, "an origin, such as https://example.org"))
      ->type_name("ORIGIN");
  app.add_option("--trusted-proxy", raw.proxies, "Believe X-Forwarded-For from this address")
      ->check(readable(each_word(parse_network), "an address, or ADDRESS/BITS"))
      ->type_name("ADDRESS[/BITS]");
  app.add_option("--metrics-from", raw.metrics_readers, "Also answer /metrics to this address")
      ->check(readable(each_word(parse_network), "an address, or ADDRESS/BITS"))
      ->type_name("ADDRESS[/BITS]");
  for (const char* list : {"--allow-origin", "--trusted-proxy", "--metrics-from"}) {
    app.get_option(list)->delimiter(',')->allow_extra_args(false);
  }
  add_access(app, server, raw);
  app.add_option("--data", raw.data, "Where SQLite keeps the games")
      ->check(not_blank())
      ->transform(with_home)
      ->type_name("DIR")
      ->capture_default_str();
  app.add_option("--database", server.store.url, "Keep the games in PostgreSQL instead")
      ->check(not_blank())
      ->type_name("URL");
  app.add_flag("--sync", server.store.sync,
               "Make each SQLite commit survive a power cut (the default)");
  app.add_flag("--no-sync", raw.no_sync, "Let a power cut lose the latest SQLite commits");
  add_number(app, "--retention-days", server.retention,
             "Keep games and unused rooms this long; 0 is for ever", 0, 100'000);
  add_number(app, "--threads", server.threads, "Game threads", 1, 256);
  app.add_option("--web-dir", raw.web_directory, "Serve the browser client from this folder")
      ->transform(with_home)
      ->check(CLI::ExistingDirectory)
      ->type_name("DIR");
  app.add_option("--log-level", options.log_level, "The least that is logged")
      ->check(CLI::IsMember({"debug", "info", "warn", "error", "off"}))
      ->capture_default_str();
  app.add_option("--log-format", options.log_format, "The form of the log")
      ->check(CLI::IsMember({"text", "json"}))
      ->capture_default_str();
  add_limits(app, server.limits, server.hub);
}

void add_tasks(CLI::App& app, Options& options) {
  for (const Task& task : tasks()) {
    auto request = std::make_shared<ActionRequest>(
        ActionRequest{.source = "command", .now = floor<Millis>(date_now())});
    CLI::App* command = app.add_subcommand(std::string{task.name}, std::string{task.help});
    if (!task.subject.empty())
      command->add_option(std::string{task.subject}, request->subject)->required();
    if (task.takes_game)
      command->add_option("--game", request->game, "Only this game's")->type_name("ID");
    command->callback([&options, request, run = task.run] {
      options.task = [=](const ServerOptions& server) { run(server, *request); };
    });
  }
}

std::shared_ptr<const WordList> read_word_list(const std::string& path) {
  const std::string text = read_text_file(path, "word list");
  try {
    return std::make_shared<const WordList>(parse_word_list(text));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}, {}", path, error.what()));
  }
}

/// CLI11 quotes what it cannot place, which may be a secret, or the second word of one.
std::string without_secrets(const CLI::ParseError& error, const CLI::App& app) {
  const std::string_view why = error.what();
  if (why.find("postgres") != std::string_view::npos)
    return "a PostgreSQL URL must come once, straight after --database";
  if (dynamic_cast<const CLI::ExtrasError*>(&error) == nullptr) return std::string{why};
  if (app.count("--password") + app.count("--admin-key") > 0) {
    return "an argument was not expected. Check the flags' spelling, and put quotation marks "
           "around a password or key that has spaces";
  }
  const std::string first = app.remaining(true).front();
  return fmt::format("{} was not expected", first.substr(0, first.find('=')));
}

std::vector<Network> networks_of(const std::vector<std::string>& texts) {
  std::vector<Network> networks;
  for (const std::string& text : words_of(texts)) {
    if (const auto network = parse_network(text)) networks.push_back(*network);
  }
  return networks;
}

void finish(ServerOptions& server, const Raw& raw) {
  server.listen = Endpoint::parse(raw.listen).value_or(Endpoint{});
  if (raw.lan) server.listen.ip = boost::asio::ip::address_v6::any();
  server.store.directory = raw.data;
  server.web_directory = raw.web_directory;
  server.allowed_origins = words_of(server.allowed_origins);
  ServerUrls& urls = server.hub.urls;
  urls.base = base_of(urls.public_url).value_or("");
  urls.public_url = origin_of(urls.public_url).value_or("") + urls.base;
  if (!raw.password.empty()) server.hub.password.emplace(raw.password);
  if (!raw.blocked_words.empty()) server.hub.blocked_words = read_word_list(raw.blocked_words);
  server.admin_key = std::string{trim(server.admin_key)};

  server.hub.room.name_length = server.hub.reading.name_length;
  server.store.sync = server.store.sync && !raw.no_sync;
  server.proxies = networks_of(raw.proxies);
  if (!server.user_header.empty() && server.proxies.empty())
    throw std::runtime_error(
        "user-header needs trusted-proxy, or anyone could say that they are anyone");
  server.metrics_readers = networks_of(raw.metrics_readers);
}

}  // namespace

std::variant<Options, int> read_options(int argc, const char* const* argv) {
  Options options;
  Raw raw;
  CLI::App app{"Tercet, a game server for the card game Set.", "tercet-server"};
  app.footer("Each flag can also be set by a variable (TERCET_LOG_LEVEL) or in the config file.");
  app.set_version_flag("--version", "tercet-server " TERCET_VERSION);
  app.fallthrough()->require_subcommand(0, 1);
  app.get_formatter()->column_width(38);
  add_tasks(app, options);
  add_flags(app, options, raw);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    throw std::runtime_error(fmt::format("{} (see --help)", without_secrets(error, app)));
  }
  read_variables(app);
  if (!raw.config.empty()) read_config_file(app, raw.config);
  finish(options.server, raw);
  return options;
}

}  // namespace tercet
