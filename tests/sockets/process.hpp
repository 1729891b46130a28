#pragma once

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <vector>

namespace tercet::test {

/// One of the built programs, running. It is killed if it is still running at the end.
class Process {
 public:
  explicit Process(std::vector<std::string> command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// From its standard output.
  std::string read_line();
  /// Sends the signal, unless it is 0, and gives the exit status: -1 if it did not exit by itself.
  int finish(int signal = 0);

 private:
  pid_t pid_ = 0;
  std::FILE* output_ = nullptr;
};

}  // namespace tercet::test
