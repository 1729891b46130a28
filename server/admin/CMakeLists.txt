add_library(admin reports.cpp)
target_link_libraries(admin PUBLIC records)
