add_library(cli config_file.cpp logging.cpp options.cpp tasks.cpp)
target_link_libraries(cli PUBLIC net spdlog::spdlog PRIVATE CLI11::CLI11)
