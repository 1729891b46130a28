add_library(room
  room.cpp room_host.cpp room_moderation.cpp room_people.cpp room_rounds.cpp room_standings.cpp room_view.cpp
  roster.cpp round.cpp
  seating.cpp)
target_link_libraries(room PUBLIC game)
