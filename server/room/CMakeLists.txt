add_library(room
  alarms.cpp arbiter.cpp bot.cpp dealer.cpp play.cpp ranking.cpp referee.cpp replay.cpp room.cpp
  room_host.cpp room_people.cpp roster.cpp view.cpp)
target_link_libraries(room PUBLIC rules)
