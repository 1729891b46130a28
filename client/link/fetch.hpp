#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "client/link/server_address.hpp"

namespace tercet {

struct Fetched {
  unsigned status = 0;
  nlohmann::json body;

  [[nodiscard]] bool ok() const;
  /// The body of a success. Any other throws its message.
  nlohmann::json or_throw() &&;
};

/// Asks for a route, with a POST if there is a body, and waits a few seconds at most for its JSON.
/// Throws an error that is fit to show if there is no such answer.
Fetched fetch(const ServerAddress& server, const std::string& path, const std::string& token = "",
              const std::string& body = "");

/// The same, but an answer that is not a success throws too.
nlohmann::json fetch_ok(const ServerAddress& server, const std::string& path,
                        const std::string& token = "");

}  // namespace tercet
