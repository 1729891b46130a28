add_library(rules deck.cpp match.cpp table.cpp)
target_link_libraries(rules PUBLIC common)
