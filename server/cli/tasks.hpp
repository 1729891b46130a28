// The operator's subcommands. They work on the store itself, so only someone who can open it can
// use them, and a running server finds out with its next heartbeat.
#pragma once

#include <string>
#include <vector>

#include "server/net/server.hpp"

namespace tercet {

struct TaskArguments {
  std::string subject;
  std::string game;
};

struct Task {
  std::string name;
  /// What its one argument is called, if it has one.
  std::string subject;
  std::string help;
  /// Throws an error that is fit to show.
  void (*run)(const ServerOptions&, const TaskArguments&) = nullptr;
  bool takes_game = false;
};

std::vector<Task> tasks();

}  // namespace tercet
