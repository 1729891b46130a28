#include "server/cli/program.hpp"

int main(int argc, char** argv) { return tercet::run_program(argc, argv); }
