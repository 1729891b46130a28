foreach(layer rules game room store accounts records admin hub http net cli)
  add_subdirectory(${layer})
endforeach()

add_executable(tercet-server main.cpp)
target_link_libraries(tercet-server PRIVATE cli)
