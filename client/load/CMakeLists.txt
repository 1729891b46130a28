add_executable(tercet-load main.cpp party.cpp run.cpp tally.cpp)
target_link_libraries(tercet-load PRIVATE link CLI11::CLI11)
