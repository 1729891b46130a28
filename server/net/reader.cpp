#include "server/net/reader.hpp"

#include <pthread.h>
#include <spdlog/spdlog.h>

#include "server/net/clock.hpp"
#include "server/store/upkeep.hpp"

namespace tercet {

Reader::Reader(std::unique_ptr<Database> db, std::chrono::days retention)
    : db_(std::move(db)), retention_(retention), thread_([this] {
        pthread_setname_np(pthread_self(), "store-read");
        expire_after(1s);
        tidy_now_and_then();
        io_.run();
      }) {}

void Reader::ask(ToStore request, std::function<void(HttpResponse)> done) {
  asio::post(io_, [this, request = std::move(request), done = std::move(done)] {
    const api::Call call{*db_, floor<Millis>(clock_now()), request.target, request.token};
    done(api::answer(request.handler, call));
  });
}

void Reader::tidy_now_and_then() {
  tidy_timer_.expires_after(1s);
  tidy_timer_.async_wait([this](ErrorCode) {
    try {
      db_->tidy();
    } catch (const StoreError& error) {
      // If it matters, a commit will fail too, and say so.
      spdlog::debug("the store could not be tidied: {}", error.what());
    }
    tidy_now_and_then();
  });
}

void Reader::expire_after(Millis delay) {
  expiry_timer_.expires_after(delay);
  expiry_timer_.async_wait([this](ErrorCode) {
    const Time now = floor<Millis>(clock_now());
    bool more = false;
    try {
      more = expire_some(*db_, retention_.count() > 0 ? now - retention_ : Time{}, now);
    } catch (const StoreError& error) {
      spdlog::warn("old games and rooms could not be removed: {}", error.what());
    }
    expire_after(more ? 200ms : Millis{1h});
  });
}

}  // namespace tercet
