add_library(store
  batch.cpp database.cpp history.cpp location.cpp postgres.cpp queries.cpp rating.cpp schema.cpp
  sqlite.cpp upkeep.cpp writer.cpp)
target_link_libraries(store PUBLIC common Threads::Threads PRIVATE SQLite::SQLite3 PkgConfig::pq)
