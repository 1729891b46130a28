if(TERCET_FUZZ)
  foreach(name messages routes text)
    add_executable(fuzz-${name} fuzz/${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE addresses http)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
if(NOT TERCET_TESTS)
  return()
endif()

find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(rigs rigs/hub_rig.cpp rigs/oracle.cpp rigs/room_rig.cpp)
target_link_libraries(rigs PUBLIC hub spdlog::spdlog GTest::gmock GTest::gtest_main)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit-tests ${unit_sources})
target_link_libraries(unit-tests PRIVATE rigs cli console rapidcheck)
target_compile_definitions(unit-tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# The time goes on compiling these, not on running them.
target_compile_options(unit-tests PRIVATE -O0)

add_executable(simulation-tests
  simulation/auditor.cpp simulation/crashes_test.cpp simulation/rooms_test.cpp
  simulation/rounds_test.cpp)
target_link_libraries(simulation-tests PRIVATE rigs)

add_executable(socket-tests sockets/games_test.cpp sockets/process.cpp)
target_link_libraries(socket-tests PRIVATE rigs link)
target_compile_definitions(socket-tests PRIVATE BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(socket-tests tercet-server tercet-load)

add_executable(rules-bench bench/rules.cpp)
target_link_libraries(rules-bench PRIVATE store benchmark::benchmark)
add_executable(history-bench bench/history.cpp)
target_link_libraries(history-bench PRIVATE http benchmark::benchmark)

foreach(program unit-tests simulation-tests socket-tests)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
