add_library(common
  card.cpp ids.cpp json_reader.cpp json_writer.cpp read_message.cpp read_request.cpp refusal.cpp
  standings.cpp text.cpp time.cpp url.cpp write_message.cpp)
target_include_directories(common PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(common
  PUBLIC Boost::headers Boost::json fmt::fmt tl::expected
  PRIVATE Boost::url PkgConfig::utf8proc)
