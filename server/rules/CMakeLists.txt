add_library(rules deck.cpp game.cpp match.cpp table.cpp)
target_link_libraries(rules PUBLIC common)
