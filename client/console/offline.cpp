#include "client/console/offline.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace tercet::console {
namespace {

[[noreturn]] void become_server(const std::string& program, const std::string& data, int output,
                                pid_t parent) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  if (getppid() != parent) _exit(EXIT_FAILURE);
  // The server of a client that has just been killed may not have ended yet. It holds this lock.
  flock(open((data + ".lock").c_str(), O_CREAT | O_RDWR, S_IRUSR | S_IWUSR), LOCK_EX);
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
  const std::string line = start(data);
  const std::string last_word = line.substr(line.rfind(' ') + 1);
  if (!last_word.starts_with("http://")) {
    stop();
    throw std::runtime_error(
        line.empty() ? "Playing offline needs tercet-server, beside this program." : line);
  }
  address_ = ServerAddress::parse(last_word);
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
  for (char byte = 0; ::read(ends[0], &byte, 1) == 1 && byte != '\n';) line += byte;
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
