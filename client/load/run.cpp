#include "client/load/run.hpp"

#include <fmt/format.h>

#include <random>

#include "client/load/party.hpp"

namespace tercet::load {
namespace {

/// More at once would overflow the server's queue of connections.
constexpr std::size_t joining_at_once = 400;
constexpr Duration seating_patience = 30s;
constexpr Duration answer_patience = 15s;
constexpr Duration poll_interval = 5ms;

Duration seconds(double count) {
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>{count});
}

class Run {
 public:
  explicit Run(const Workload& workload) : workload_(workload), random_(std::random_device{}()) {
    const auto prefix = random_();
    for (std::size_t number = 0; number < workload.rooms; ++number) {
      ServerAddress address = workload.server;
      address.room = fmt::format("load-{:x}-{}", prefix, number);
      parties_.emplace_back(loop_, address, workload.players, workload.spectators, tally_);
    }
    tally_.connections = workload.rooms * (workload.players + workload.spectators);
  }

  Tally go() {
    loop_.on_interrupt([this] { fail("Interrupted."); });
    loop_.post([this] { seat(0, moment_now()); });
    show_progress();
    loop_.run();
    return tally_;
  }

 private:
  void seat(std::size_t gathered, Moment last_progress) {
    const std::size_t party_size = workload_.players + workload_.spectators;
    for (; gathered < parties_.size() && gathered * party_size < tally_.seated + joining_at_once;
         ++gathered) {
      parties_[gathered].gather();
      last_progress = moment_now();
    }
    if (!tally_.errors.empty()) return loop_.stop();
    if (std::ranges::all_of(parties_, &Party::ready)) {
      tally_.time_to_seat = moment_now() - began_;
      return loop_.after(seconds(workload_.rest), [this] { measure(); });
    }
    if (moment_now() - last_progress > seating_patience) return fail("Not everyone was seated.");
    loop_.after(poll_interval, [=, this] { seat(gathered, last_progress); });
  }

  void measure() {
    const Moment now = moment_now();
    began_ = now;
    ends_ = now + seconds(workload_.seconds);
    fmt::print(stderr, "measuring\n");
    if (workload_.rate > 0) {
      keep_schedule(workload_.rate, 0, [](Party& party, Moment due) { party.claim(due); });
    }
    if (workload_.churn > 0) {
      keep_schedule(workload_.churn, 0, [](Party& party, Moment) { party.replace_someone(); });
    }
    for (Party& party : parties_) party.saturate(workload_.rate == 0);
    loop_.after(ends_ - now, [this] {
      for (Party& party : parties_) party.saturate(false);
      finish();
    });
  }

  /// Acts on a room at random at each tick of a fixed rate, however the server is doing.
  void keep_schedule(double rate, double done, void (*act)(Party&, Moment)) {
    const auto due = [&] { return began_ + seconds(done / rate); };
    std::uniform_int_distribution<std::size_t> any_party{0, parties_.size() - 1};
    for (const Moment now = moment_now(); due() <= now && due() < ends_; ++done) {
      act(parties_[any_party(random_)], due());
    }
    if (due() < ends_) {
      loop_.after(due() - moment_now(), [=, this] { keep_schedule(rate, done, act); });
    }
  }

  void finish() {
    std::size_t unanswered = 0;
    for (const Party& party : parties_) unanswered += party.unanswered();
    const bool waiting = unanswered > 0 || tally_.lost > 0;
    if (waiting && moment_now() < ends_ + answer_patience) {
      return loop_.after(poll_interval, [this] { finish(); });
    }
    if (unanswered > 0) tally_.errors["A claim was never answered."] += unanswered;
    if (tally_.lost > 0) tally_.errors["A connection was lost for good."] += tally_.lost;
    tally_.measured_for = moment_now() - began_;
    fmt::print(stderr, "measured\n");
    loop_.stop();
  }

  void show_progress() {
    loop_.after(1s, [this] {
      fmt::print(stderr, "{} of {} seated, {} claims, {} errors\n", tally_.seated,
                 tally_.connections, tally_.latencies.size(), tally_.error_count());
      show_progress();
    });
  }

  void fail(const std::string& why) {
    ++tally_.errors[why];
    loop_.stop();
  }

  const Workload& workload_;
  Loop loop_;
  Tally tally_;
  std::deque<Party> parties_;
  std::mt19937 random_;
  Moment began_ = moment_now();
  Moment ends_;
};

}  // namespace

Tally run(const Workload& workload) { return Run{workload}.go(); }

}  // namespace tercet::load
