add_library(hub
  codec.cpp founding.cpp hosted_room.cpp hub.cpp hub_commits.cpp hub_door.cpp metrics.cpp secrets.cpp)
target_link_libraries(hub PUBLIC room store PRIVATE OpenSSL::Crypto spdlog::spdlog)
