#pragma once

#include <random>

#include "server/rules/random.hpp"

namespace tercet::test {

class Seeded final : public Random {
 public:
  explicit Seeded(std::uint64_t seed = 1) : engine_(seed) {}

  result_type operator()() override { return engine_(); }

  std::size_t below(std::size_t limit) { return engine_() % limit; }
  bool one_in(std::size_t odds) { return below(odds) == 0; }
  auto pick(const auto& items) { return items[below(items.size())]; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace tercet::test
