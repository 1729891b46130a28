add_library(common
  card.cpp ids.cpp json_reader.cpp json_writer.cpp read_message.cpp read_request.cpp text.cpp
  write_message.cpp write_request.cpp)
target_include_directories(common PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(common PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
