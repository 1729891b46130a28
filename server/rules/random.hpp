#pragma once

#include <cstdint>
#include <limits>

namespace tercet {

/// A source of random bits: the system's in a server, a seeded one in a test.
class Random {
 public:
  using result_type = std::uint64_t;  // NOLINT(readability-identifier-naming): the standard's name

  virtual ~Random() = default;
  virtual result_type operator()() = 0;

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
};

}  // namespace tercet
