#include "server/net/server.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <deque>

#include <fmt/format.h>
#include <cstdint>
#include <memory>
#include <utility>
#include "server/net/clock.hpp"
#include "server/net/http_session.hpp"
#include "server/net/listener.hpp"
#include "server/net/reader.hpp"
#include "server/net/worker.hpp"

namespace tercet {
namespace {

/// A database or a log that hangs must not keep the server from stopping. All that was shown is
/// safe.
constexpr Millis longest_stop = 4s;

void prepare_process() {
  // A closed pipe is an error to handle, and no reason to die.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

std::string lan_url(const Endpoint& listening, const std::string& base) {
  if (listening.ip.is_loopback()) return {};
  const auto ip = listening.ip.is_unspecified() ? choose_lan_address(interfaces()) : listening.ip;
  return ip ? "http://" + Endpoint{*ip, listening.port}.text() + base : "";
}

void complete_hub_options(ServerOptions& options, const Endpoint& listening) {
  HubOptions& hub = options.hub;
  const bool on_a_bridge = options.in_container && listening.ip.is_unspecified();
  if (!on_a_bridge) hub.urls.lan_url = lan_url(listening, hub.urls.base);
  hub.urls.container =
      options.in_container && hub.urls.public_url.empty() && hub.urls.lan_url.empty();
  hub.commits_at_once = options.store.writers();
  // A far database's round trip already makes commits groups.
  if (hub.commits_at_once > 1) hub.commit_interval = 1ms;
  hub.unlimited = options.limits.unlimited;
  hub.room.limits_chat = !options.limits.unlimited;
  hub.needs_sign_in = !options.user_header.empty();
}

/// An operator sends SIGHUP to have a service reload, and systemd would not restart one that it
/// ended.
void outlive_hangups(asio::signal_set& hangups) {
  hangups.async_wait([&](ErrorCode cancelled, int) {
    if (cancelled) return;
    spdlog::info("SIGHUP is ignored. To read the settings again, restart the server");
    outlive_hangups(hangups);
  });
}

/// An answer that has changed a room is held until this server's rooms have heard of it.
void ask_store(Reader& reader, std::deque<Worker>& workers, ToStore request,
               std::function<void(HttpResponse)> done) {
  reader.ask(std::move(request), [&workers, done = std::move(done)](HttpResponse response) {
    if (!response.has_news_for_rooms) return done(std::move(response));
    const auto left = std::make_shared<std::atomic<std::size_t>>(workers.size());
    for (Worker& worker : workers) {
      worker.fetch_news([=] {
        if (--*left == 0) done(response);
      });
    }
  });
}

void exit_after(Millis time) {
  std::thread{[time] {
    std::this_thread::sleep_for(time);
    std::_Exit(EXIT_SUCCESS);
  }}.detach();
}

void tidy_now_and_then(Timer& timer, AddressLimits& address_limits) {
  timer.expires_after(10s);
  timer.async_wait([&](ErrorCode cancelled) {
    if (cancelled) return;
    address_limits.tidy();
    tidy_now_and_then(timer, address_limits);
  });
}

}  // namespace

void serve(ServerOptions options,
           const std::function<void(const Endpoint&, const ServerUrls&)>& ready) {
  prepare_process();
  Metrics metrics;
  const auto address_limits = std::make_shared<AddressLimits>(options.limits);
  asio::io_context io{1};
  asio::signal_set signals{io, SIGINT, SIGTERM};
  asio::signal_set hangups{io, SIGHUP};
  outlive_hangups(hangups);
  Listener listener{io.get_executor(), options.listen};
  complete_hub_options(options, listener.endpoint());
  options.hub.quota = address_limits;

  const Site site{options.hub,
                  options.allowed_origins,
                  Assets{options.web_directory, options.hub.urls.base},
                  metrics,
                  options.admin_key,
                  options.store,
                  options.retention};

  const DirectoryLock lock{options.store};
  if (const auto copy = options.store.upgrade())
    spdlog::warn("the database has been upgraded, and a copy of the old one is {}", copy->string());
  // Declared before the writer, whose threads post to them until they have ended.
  std::deque<Worker> workers;
  Writer writer{options.store};
  Reader reader{site, options.store.open(),
                fmt::format("{}:{}", asio::ip::host_name(), listener.endpoint().port)};
  for (std::size_t number = 0; number < options.threads; ++number) {
    if (options.store.url.empty()) options.hub.log_thread = static_cast<std::uint8_t>(number);
    workers.emplace_back(number, options.hub, options.limits, writer, metrics);
  }

  const auto hand_over = [&](Upgrade upgrade) {
    Worker& owner = workers[std::hash<std::string>{}(upgrade.room) % workers.size()];
    owner.adopt(std::move(upgrade));
  };
  const HttpServices services{site,
                              options.limits,
                              options.proxies,
                              options.metrics_readers,
                              options.user_header,
                              *address_limits,
                              metrics,
                              hand_over,
                              std::bind_front(ask_store, std::ref(reader), std::ref(workers))};
  listener.start([&](Socket socket) { serve_http(std::move(socket), services); });
  Timer tidying{io.get_executor()};
  tidy_now_and_then(tidying, *address_limits);
  signals.async_wait([&](ErrorCode, int) { io.stop(); });
  ready(listener.endpoint(), options.hub.urls);
  io.run();

  spdlog::info("stopping; rooms open: {}", metrics.rooms.load());
  exit_after(longest_stop);
  listener.close();
  for (Worker& worker : workers) worker.stop();
  for (Worker& worker : workers) worker.join();
}

bool is_ready(const Endpoint& server) {
  Tcp::iostream stream;
  stream.expires_after(3s);
  stream.connect(Tcp::endpoint{server.ip, server.port});
  stream << "GET /readyz HTTP/1.0\r\n\r\n" << std::flush;
  std::string version;
  unsigned status = 0;
  stream >> version >> status;
  return Status{status} == Status::ok;
}

}  // namespace tercet
