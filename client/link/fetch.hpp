#pragma once

#include <stop_token>
#include <string>
#include <thread>

#include "client/link/loop.hpp"
#include "client/link/server_address.hpp"
#include "common/json_reader.hpp"

namespace tercet {

struct Fetched {
  /// 0 if the server gave no answer in JSON.
  unsigned status = 0;
  Json json = boost::json::object{};

  [[nodiscard]] Field body() const { return {json, "answer"}; }
  [[nodiscard]] bool ok() const;
  /// What went wrong, fit to show.
  [[nodiscard]] std::string message() const;
  /// A success. Any other throws its message.
  Fetched or_throw() &&;
};

/// Asks for a route, with a POST if there is a body, and waits a few seconds at most for its JSON.
Fetched fetch(const ServerAddress& server, const std::string& path, const std::string& token = "",
              const std::string& body = "", const std::stop_token& stop = {});

/// A `fetch` on a thread of its own, whose answer comes on the loop unless this has ended by then.
class BackgroundFetch {
 public:
  using Done = std::function<void(const Fetched&)>;

  BackgroundFetch(Loop& loop, const ServerAddress& server, const std::string& path,
                  const std::string& token, Done done);
  [[nodiscard]] bool is_done() const { return !*done_; }

 private:
  std::shared_ptr<Done> done_;
  std::jthread thread_;
};

}  // namespace tercet
