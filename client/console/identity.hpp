#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "client/link/server_address.hpp"

namespace tercet::console {

/// The token that this client has for a server, kept between runs. Each running client holds a file
/// of its own, so two on one machine are two players.
class Identity {
 public:
  /// With nowhere to write, it lasts only as long as the process.
  Identity(const ServerAddress& server, std::string name);

  [[nodiscard]] const std::string& token() const { return token_; }
  /// Earlier tokens stay in the file above it, so that none is ever lost.
  void keep(const std::string& token);

 private:
  bool take(const std::filesystem::path& path);

  std::string name_;
  bool up_to_date_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::string token_;
};

/// A variable's value, or "".
std::string environment(const char* name);

}  // namespace tercet::console
