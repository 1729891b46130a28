#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <boost/beast/websocket/stream.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include "server/net/outbox.hpp"
#include "server/net/ping_tracker.hpp"
#include "server/net/worker.hpp"

namespace tercet {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

/// A close can wait for ever behind a client that does not read.
constexpr Millis close_timeout = 2s;
/// So many refusals for going too fast, and it is a flood.
constexpr Rate flood{100, 1s, 1000};
constexpr Millis long_silence = 2s;

class WebSocket final : public Connection, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Worker& worker, Socket socket, Upgrade& upgrade)
      : worker_(worker),
        stream_(std::move(socket)),
        guest_(std::make_shared<Guest>(Guest{this, upgrade.room, upgrade.address})),
        pass_(std::move(upgrade.pass)),
        pings_(worker.now()),
        deadline_(worker.now() + worker.limits().join_timeout) {
    if (!upgrade.user.empty()) guest_->user = std::make_unique<const std::string>(upgrade.user);
  }

  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket() override { guest_->peer = nullptr; }

  bool accept(const Upgrade& upgrade) {
    http::request<http::empty_body> request{http::verb::get, "/", 11};
    request.set(http::field::host, "tercet");
    request.set(http::field::connection, "upgrade");
    request.set(http::field::upgrade, "websocket");
    if (!upgrade.key.empty()) request.set(http::field::sec_websocket_key, upgrade.key);
    request.set(http::field::sec_websocket_version, upgrade.version);
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "tercet"); }));
    ErrorCode error;
    stream_.accept(request, error);
    stream_.next_layer().flush();
    if (error) return false;

    stream_.auto_fragment(false);
    stream_.read_message_max(worker_.limits().message_bytes);
    stream_.control_callback(
        [this](websocket::frame_type type, auto payload) { on_control(type, payload); });
    read();
    return true;
  }

  void send(std::string_view text) override {
    if (!is_open()) return;
    if (overflows()) return abort("it does not read what it is sent");
    pings_.note_written(text.size());
    ErrorCode error;
    stream_.write(asio::buffer(text), error);
    flush_later();
  }

  void close(CloseCode code, std::string_view reason) override {
    if (!is_open()) return;
    closing_ = true;
    deadline_ = worker_.now() + close_timeout;
    const websocket::close_reason frame{static_cast<websocket::close_code>(code), reason};
    stream_.async_close(frame, [self = shared_from_this()](ErrorCode) {});
  }

  [[nodiscard]] bool is_behind() const override {
    return blocked_ || pings_.is_behind(worker_.now());
  }

  void remeasure() override {
    pings_.doubt();
    flush_later();
  }

  void flush(Instant now) override {
    will_flush_ = false;
    // A ping that is nearly due rides along, and saves a write of its own.
    ping_if_due(now, worker_.limits().ping_interval * 3 / 4);
    send_unsent();
  }

  bool check(Instant now) override {
    if (ended_) return false;
    const NetLimits& limits = worker_.limits();
    if (!closing_ && !stream_.is_open()) {
      // Beast has begun a close of its own, and is waiting for the client.
      closing_ = true;
      deadline_ = now + close_timeout;
    }
    if (is_waiting() && !closing_) deadline_ = now + limits.join_timeout;
    if (closing_) {
      if (now > deadline_) abort("it does not finish closing");
    } else if (!guest_->welcomed && guest_->room == nullptr && now > deadline_) {
      close(CloseCode::misbehaved, "No successful \"join\" came in time.");
    } else if (pings_.silence(now) > limits.pong_timeout) {
      abort("it does not answer pings");
    } else if (overflows()) {
      abort("it does not read what it is sent");
    } else {
      // One that reads but is slow with its pongs still sees the game go on.
      if (!blocked_ && pings_.silence(now) > long_silence) worker_.hub().catch_up(*guest_, now);
      ping_if_due(now, limits.ping_interval);
    }
    send_unsent();
    return true;
  }

 private:
  [[nodiscard]] bool is_open() const { return !closing_ && stream_.is_open(); }

  [[nodiscard]] bool is_waiting() const {
    return guest_->stage == Guest::Stage::waiting_for_approval;
  }

  [[nodiscard]] bool overflows() const {
    return stream_.next_layer().backlog() + guest_->pending.bytes() >
           worker_.limits().backlog_bytes;
  }

  [[nodiscard]] Rate message_rate() const {
    return {worker_.limits().message_rate, 1s, worker_.limits().message_burst};
  }

  void catch_up() {
    if (!is_behind()) worker_.hub().catch_up(*guest_, worker_.now());
  }

  void read() {
    stream_.async_read_some(asio::buffer(piece_),
                            [self = shared_from_this()](ErrorCode error, std::size_t size) {
                              self->on_read(error, size);
                            });
  }

  void on_read(ErrorCode error, std::size_t size) {
    const Instant now = worker_.wake();
    if (error) {
      ended_ = closing_ = true;
      stream_.next_layer().next_layer().close(error);
      pass_.reset();
      worker_.lose(*guest_);
    } else {
      const std::string_view piece{piece_.data(), size};
      if (!stream_.is_message_done()) {
        message_ += piece;
      } else if (message_.empty()) {
        on_message(piece, now);
      } else {
        on_message(std::exchange(message_, {}).append(piece), now);
      }
      read();
    }
    worker_.finish_turn();
  }

  void on_message(std::string_view text, Instant now) {
    if (closing_) return;
    if (stream_.got_binary()) return close(CloseCode::not_text, "Messages must be JSON text.");
    if (within_rate(now)) return worker_.hub().receive(guest_, text, now);
    worker_.hub().refuse(*guest_, text,
                         messages_.with_retry(refusal("too_many_messages"), message_rate(), now));
  }

  void on_control(websocket::frame_type type, std::string_view payload) {
    const Instant now = worker_.wake();
    const Workload& workload = worker_.workload();
    const bool delayed = workload.may_have_delayed(now - pings_.silence(now), now);
    const RoundTrip lag_before = pings_.trip();
    const auto lag =
        type == websocket::frame_type::pong ? pings_.answer(payload, now, delayed) : std::nullopt;
    if (lag) {
      if (guest_->room != nullptr && (!std::exchange(room_knows_lag_, true) || *lag != lag_before))
        worker_.hub().measure(*guest_, *lag, now);
      if (pings_.is_due(now, worker_.limits().ping_interval, workload.is_rushed(now)))
        flush_later();
      catch_up();
    } else if (stream_.next_layer().backlog() > worker_.limits().backlog_bytes ||
               (!worker_.limits().unlimited && !strikes_.spend(flood, now))) {
      abort("it floods with control frames");
    }
    // Not from here, in the middle of Beast's read.
    worker_.finish_turn_soon();
  }

  bool within_rate(Instant now) {
    if (worker_.limits().unlimited || messages_.spend(message_rate(), now)) return true;
    if (!strikes_.spend(flood, now)) {
      spdlog::warn("closing a connection from {}: it floods", guest_->address);
      close(CloseCode::misbehaved, "Too many messages.");
    }
    return false;
  }

  void ping_if_due(Instant now, Micros interval) {
    pings_.forget_if_first_of_crowd(worker_.workload().crowd_came());
    if (!is_open() || !(guest_->welcomed || is_waiting()) ||
        !pings_.is_due(now, interval, worker_.workload().is_rushed(now)))
      return;
    websocket::ping_data payload;
    payload.push_back(pings_.send(now));
    ErrorCode error;
    stream_.ping(payload, error);
  }

  void flush_later() {
    if (!std::exchange(will_flush_, true)) worker_.flush_later(shared_from_this());
  }

  void send_unsent() {
    Outbox& outbox = stream_.next_layer();
    if (blocked_) return;
    outbox.flush();
    if (outbox.backlog() == 0) return;
    blocked_ = true;
    outbox.next_layer().async_wait(Socket::wait_write,
                                   [self = shared_from_this()](ErrorCode error) {
                                     self->blocked_ = false;
                                     if (error) return;
                                     self->worker_.wake();
                                     self->send_unsent();
                                     self->catch_up();
                                     self->worker_.finish_turn();
                                   });
  }

  /// Ends it with no close frame. The read that then fails tells the hub.
  void abort(std::string_view why) {
    if (!std::exchange(closing_, true)) {
      spdlog::info("dropping a connection from {}: {}", guest_->address, why);
    }
    ErrorCode ignored;
    stream_.next_layer().next_layer().close(ignored);
  }

  Worker& worker_;
  websocket::stream<Outbox, /*deflateSupported=*/false> stream_;
  GuestPtr guest_;
  AddressLimits::Pass pass_;
  /// Large enough for a claim. Only a longer message needs `message_`.
  std::array<char, 112> piece_{};
  std::string message_;
  PingTracker pings_;
  Allowance messages_;
  Allowance strikes_;
  /// For joining, or for closing.
  Instant deadline_;
  bool room_knows_lag_ = false;
  bool will_flush_ = false;
  bool blocked_ = false;
  bool closing_ = false;
  bool ended_ = false;
};

}  // namespace

std::shared_ptr<Connection> Connection::open(Worker& worker, Upgrade upgrade) {
  Socket socket{worker.executor()};
  ErrorCode error;
  socket.assign(upgrade.protocol, upgrade.descriptor, error);
  if (error) {
    ::close(upgrade.descriptor);
    return nullptr;
  }
  socket.non_blocking(true, error);
  auto connection = std::make_shared<WebSocket>(worker, std::move(socket), upgrade);
  return connection->accept(upgrade) ? connection : nullptr;
}

}  // namespace tercet
