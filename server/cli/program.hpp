#pragma once

namespace tercet {

/// Serves, or carries out an operator's command, and gives the exit status.
int run_program(int argc, char** argv);

}  // namespace tercet
