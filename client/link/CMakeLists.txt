add_library(link channel.cpp fetch.cpp link.cpp loop.cpp server_address.cpp)
target_link_libraries(link PUBLIC common PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
