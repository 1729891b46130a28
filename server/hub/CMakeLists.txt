add_library(hub
  audience.cpp batch.cpp founding.cpp hosted_room.cpp hub.cpp hub_commits.cpp hub_door.cpp
  load_meter.cpp mailbag.cpp metrics.cpp writer.cpp)
target_link_libraries(hub PUBLIC admin Threads::Threads PRIVATE spdlog::spdlog)
