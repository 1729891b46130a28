add_library(cli
  config_file.cpp flag_sources.cpp flag_values.cpp logging.cpp options.cpp program.cpp tasks.cpp)
target_link_libraries(cli PUBLIC net spdlog::spdlog PRIVATE CLI11::CLI11)
