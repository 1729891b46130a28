find_program(ESBUILD esbuild REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/client/web)
file(GLOB_RECURSE web_files RELATIVE ${web} CONFIGURE_DEPENDS
  ${web}/*.html ${web}/*.js ${web}/*.css ${web}/*.svg ${web}/*.png ${web}/*.webmanifest)
list(TRANSFORM web_files PREPEND ${web}/ OUTPUT_VARIABLE web_paths)
add_custom_command(OUTPUT embedded_files.cpp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${web} "-DFILES=${web_files}" -DOUTPUT=embedded_files.cpp
          -DESBUILD=${ESBUILD}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${web_paths})
set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -Wno-overlength-strings)

add_library(http
  about.cpp api.cpp api_admin.cpp api_games.cpp api_lists.cpp api_people.cpp api_rooms.cpp
  api_session.cpp assets.cpp embedded_files.cpp http.cpp pages.cpp proxy_check.cpp qr.cpp routes.cpp)
target_link_libraries(http PUBLIC hub PRIVATE spdlog::spdlog PkgConfig::qrcodegen ZLIB::ZLIB)
