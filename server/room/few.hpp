#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace tercet {

/// A short list that is held in place, for data that is read far more often than it is in cache.
template <class T, std::uint8_t Capacity>
class Few {
 public:
  Few() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a vector
  Few(const std::vector<T>& items) : size_(static_cast<std::uint8_t>(items.size())) {
    if (items.size() > Capacity) throw std::length_error("too many cards");
    std::ranges::copy(items, items_.begin());
  }

  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::vector<T> list() const { return {begin(), end()}; }

 private:
  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace tercet
