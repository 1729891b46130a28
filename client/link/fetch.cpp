#include "client/link/fetch.hpp"

#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "client/link/tls.hpp"

namespace tercet {
namespace {

namespace http = boost::beast::http;

/// Runs one operation after another, within one deadline.
class Exchange {
 public:
  explicit Exchange(std::stop_token stop) : stop_(std::move(stop)) {}

  boost::asio::io_context io{1};

  void await(auto start) {
    boost::system::error_code result = boost::asio::error::timed_out;
    start([&result](boost::system::error_code error, const auto&...) { result = error; });
    io.restart();
    const std::stop_callback on_stop{stop_, [this] { io.stop(); }};
    io.run_until(deadline_);
    if (result) throw std::runtime_error(result.message());
  }

  http::response<http::string_body> ask(auto& stream,
                                        const http::request<http::string_body>& request) {
    boost::beast::flat_buffer buffer;
    http::response<http::string_body> response;
    await([&](auto done) { http::async_write(stream, request, done); });
    await([&](auto done) { http::async_read(stream, buffer, response, done); });
    return response;
  }

 private:
  std::stop_token stop_;
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + std::chrono::seconds{5};
};

http::response<http::string_body> round_trip(const ServerAddress& server,
                                             const http::request<http::string_body>& request,
                                             const std::stop_token& stop) {
  using Protocol = boost::asio::ip::tcp;
  Exchange exchange{stop};
  Protocol::socket socket{exchange.io};
  const auto endpoints = Protocol::resolver{exchange.io}.resolve(server.host, server.port);
  exchange.await([&](auto done) { boost::asio::async_connect(socket, endpoints, done); });
  if (!server.secure) return exchange.ask(socket, request);
  auto context = tls_context(server.ca_file);
  boost::asio::ssl::stream<Protocol::socket&> tls{socket, context};
  expect_host(tls.native_handle(), server.host);
  exchange.await(
      [&](auto done) { tls.async_handshake(boost::asio::ssl::stream_base::client, done); });
  return exchange.ask(tls, request);
}

}  // namespace

bool Fetched::ok() const { return status == static_cast<unsigned>(http::status::ok); }

std::string Fetched::message() const {
  return body().get<std::optional<std::string>>("message").value_or("The server refused.");
}

Fetched Fetched::or_throw() && {
  if (!ok()) throw std::runtime_error(message());
  return std::move(*this);
}

Fetched fetch(const ServerAddress& server, const std::string& path, const std::string& token,
              const std::string& body, const std::stop_token& stop) {
  http::request<http::string_body> request{body.empty() ? http::verb::get : http::verb::post,
                                           server.base + path, 11, body};
  request.set(http::field::host, server.authority());
  if (!token.empty()) request.set(http::field::authorization, "Bearer " + token);
  request.prepare_payload();
  try {
    const auto response = round_trip(server, request, stop);
    Fetched fetched{response.result_int(), parse_object(response.body())};
    if (fetched.json.is_null())
      throw std::runtime_error(fmt::format("it answered HTTP {}", fetched.status));
    return fetched;
  } catch (const std::runtime_error& error) {
    const std::string message = fmt::format("Cannot ask {}: {}.", server.url(), error.what());
    return {0, boost::json::object{{"message", message}}};
  }
}

BackgroundFetch::BackgroundFetch(Loop& loop, const ServerAddress& server, const std::string& path,
                                 const std::string& token, Done done)
    : done_(std::make_shared<Done>(std::move(done))),
      thread_(
          [&loop, server, path, token, weak = std::weak_ptr{done_}](const std::stop_token& stop) {
            loop.post([weak, answer = fetch(server, path, token, "", stop)] {
              if (const auto waiting = weak.lock()) std::exchange(*waiting, nullptr)(answer);
            });
          }) {}

}  // namespace tercet
