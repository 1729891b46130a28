#include "client/console/offline.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "common/time.hpp"

namespace tercet::console {
namespace {

/// The server of a client that has just been killed may take a moment to let go of its data.
constexpr int starts_tried = 50;
constexpr Millis between_starts = 100ms;

[[noreturn]] void become_server(const std::string& program, const std::string& data, int output,
                                pid_t parent) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  if (getppid() != parent) _exit(EXIT_FAILURE);
  // Out of the terminal's reach, so that Ctrl+C ends the client first.
  setsid();
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  // With no environment, so that the settings of a real server on this machine do not reach it.
  constexpr std::array<char*, 1> no_variables{nullptr};
  execle(program.c_str(), "tercet-server", "--listen", "127.0.0.1:0", "--data", data.c_str(),
         "--log-level", "off", "--no-rate-limits", nullptr, no_variables.data());
  _exit(EXIT_FAILURE);
}

}  // namespace

OfflineServer::OfflineServer(const std::filesystem::path& data) {
  for (int tried = 1;; ++tried) {
    const std::string line = start(data);
    if (const auto url = line.find("ready at "); url != std::string::npos) {
      address_ = ServerAddress::parse(line.substr(line.find("http", url)));
      return;
    }
    stop();
    if (line.empty())
      throw std::runtime_error("Playing offline needs tercet-server, beside this program.");
    if (line.find("in use") == std::string::npos || tried == starts_tried)
      throw std::runtime_error(line);
    std::this_thread::sleep_for(between_starts);
  }
}

std::string OfflineServer::start(const std::filesystem::path& data) {
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("tercet-server");
  const std::string directory = data;
  const pid_t parent = getpid();
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0 || (child_ = fork()) < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a server");
  if (child_ == 0) {
    close(ends[0]);
    become_server(program, directory, ends[1], parent);
  }
  close(ends[1]);
  std::string line;
  for (char byte = 0; read(ends[0], &byte, 1) == 1 && byte != '\n';) line += byte;
  close(ends[0]);
  return line;
}

void OfflineServer::stop() {
  if (child_ <= 0) return;
  kill(child_, SIGTERM);
  waitpid(child_, nullptr, 0);
  child_ = 0;
}

}  // namespace tercet::console
