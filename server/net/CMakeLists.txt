set(web ${PROJECT_SOURCE_DIR}/client/web)
file(GLOB_RECURSE web_files RELATIVE ${web} CONFIGURE_DEPENDS
  ${web}/*.html ${web}/*.js ${web}/*.css ${web}/*.svg ${web}/*.webmanifest)
list(TRANSFORM web_files PREPEND ${web}/ OUTPUT_VARIABLE web_paths)
add_custom_command(OUTPUT embedded_files.cpp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${web} "-DFILES=${web_files}" -DOUTPUT=embedded_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${web_paths})
set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# All that needs no socket, so that the tests and the fuzzer of it need no Beast.
add_library(site
  address.cpp api.cpp api_games.cpp api_lists.cpp assets.cpp embedded_files.cpp gate.cpp http.cpp
  qr.cpp routes.cpp)
target_link_libraries(site PUBLIC hub PRIVATE spdlog::spdlog PkgConfig::qrencode ZLIB::ZLIB)

add_library(net connection.cpp http_session.cpp listener.cpp reader.cpp server.cpp worker.cpp)
target_link_libraries(net PUBLIC site PRIVATE Boost::headers spdlog::spdlog)
