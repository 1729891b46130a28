#pragma once

#include <functional>
#include <string>
#include <variant>

#include "server/net/server.hpp"

namespace tercet {

struct Options {
  ServerOptions server;
  std::string log_level = "info";
  std::string log_format = "text";
  /// What an operator's subcommand asks for, in place of serving.
  std::function<void(const ServerOptions&)> task;
};

/// Reads the flags, then the TERCET_ variables, then the config file: the first to name a setting
/// wins. Gives an exit status if there is no more to do, and throws an error that is fit to show.
std::variant<Options, int> read_options(int argc, const char* const* argv);

}  // namespace tercet
