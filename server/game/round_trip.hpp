#pragma once

#include <optional>

#include "common/time.hpp"

namespace tercet {

/// The least and the longest of a link's recent round trips, as the server measured them.
struct RoundTrip {
  /// Times that are this close count as equal.
  static constexpr Millis tolerance = 5ms;

  Millis least{0};
  Millis longest{0};

  /// The lag to credit a claim with, given the lag that its client's own timing implies.
  [[nodiscard]] Millis credit(std::optional<Millis> said) const {
    return said ? std::clamp<Millis>(*said, 0ms, longest + tolerance) : least;
  }

  [[nodiscard]] bool fits(Millis lag) const {
    return lag >= least - tolerance && lag <= longest + tolerance;
  }

  [[nodiscard]] bool is_steady() const { return longest - least <= tolerance; }

  /// The most lag that a claim which is still on its way is likely to be credited with.
  [[nodiscard]] Millis reach() const { return is_steady() ? least : longest + tolerance; }

  bool operator==(const RoundTrip&) const = default;
};

}  // namespace tercet
