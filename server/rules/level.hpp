#pragma once

#include <optional>

#include "common/settings.hpp"

namespace tercet {

/// How long a computer player takes.
struct Window {
  Millis earliest{0};
  Millis latest{0};

  bool operator==(const Window&) const = default;
};

/// Evenly spaced from level 1 to level 10, to the nearest millisecond.
constexpr Millis between(Level level, Millis at_one, Millis at_ten) {
  const int steps = static_cast<int>(level) - static_cast<int>(Level::one);
  return (at_one * (9 - steps) + at_ten * steps + 4ms) / 9;
}

/// How often a solo player loses points under settle.
constexpr std::optional<Millis> deduction_period(Level level) {
  if (level == Level::tutorial) return std::nullopt;
  return level == Level::beginner ? 20s : between(level, 10s, 5s);
}

constexpr Window window_of(Level level) {
  if (level <= Level::beginner) return {30s, 40s};
  return {between(level, 15s, 1s), between(level, 25s, 3s)};
}

/// The level whose window has its middle closest to this pace.
constexpr Level nearest_level(Millis pace) {
  const auto gap = [&](Level level) {
    const Window window = window_of(level);
    return std::chrono::abs((window.earliest + window.latest) / 2 - pace);
  };
  Level nearest = Level::beginner;
  for (auto number = static_cast<int>(Level::one); number <= static_cast<int>(Level::ten);
       ++number) {
    if (gap(static_cast<Level>(number)) < gap(nearest)) nearest = static_cast<Level>(number);
  }
  return nearest;
}

}  // namespace tercet
