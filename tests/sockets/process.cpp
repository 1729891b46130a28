#include "tests/sockets/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace tercet::test {

Process::Process(std::vector<std::string> command) {
  command.front().insert(0, BIN_DIR "/");
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int error = posix_spawn(&pid_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  output_ = fdopen(ends[0], "r");
  if (error != 0) throw std::runtime_error("cannot run " + command.front());
}

Process::~Process() {
  finish(SIGKILL);
  static_cast<void>(std::fclose(output_));
}

std::string Process::read_line() {
  std::string line;
  for (int byte = 0; (byte = std::fgetc(output_)) != EOF && byte != '\n';) {
    line += static_cast<char>(byte);
  }
  return line;
}

int Process::finish(int signal) {
  if (pid_ == 0) return -1;
  kill(pid_, signal);
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace tercet::test
