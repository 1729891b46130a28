// A flag that was not typed can come from a variable, and failing that from the config file.
#pragma once

#include <CLI/App.hpp>
#include <string>

namespace tercet {

/// Empty if it is not set.
std::string environment(const char* name);

/// Each gives a value to the flags that have none yet. An error names the variable or the line.
void read_variables(CLI::App& app);
void read_config_file(CLI::App& app, const std::string& path);

}  // namespace tercet
