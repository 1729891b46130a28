add_library(accounts keys.cpp password.cpp people.cpp word_list.cpp)
target_link_libraries(accounts PUBLIC store PRIVATE OpenSSL::Crypto)
