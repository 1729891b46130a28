add_library(console
  card_art.cpp hand.cpp identity.cpp menu_screen.cpp outing.cpp plain.cpp room_view.cpp
  scoreboard.cpp screen.cpp session.cpp terminal.cpp typed.cpp words.cpp)
target_link_libraries(console PUBLIC link PRIVATE PkgConfig::ncursesw)

add_executable(tercet main.cpp)
target_link_libraries(tercet PRIVATE console CLI11::CLI11)
