add_subdirectory(link)
add_subdirectory(load)
add_subdirectory(console)
