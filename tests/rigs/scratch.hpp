#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace tercet::test {

/// A directory that lasts as long as one test.
struct Scratch {
  Scratch() { std::filesystem::create_directory(directory); }
  ~Scratch() { std::filesystem::remove_all(directory); }

  std::filesystem::path directory =
      std::filesystem::temp_directory_path() / ("tercet-test-" + std::to_string(getpid()));
  std::filesystem::path database = directory / "tercet.db";
};

}  // namespace tercet::test
