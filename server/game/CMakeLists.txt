add_library(game deck.cpp game.cpp match.cpp table.cpp)
target_link_libraries(game PUBLIC common)
