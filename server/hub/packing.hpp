// A compact binary form for plain data. Numbers are zigzag varints, a card is one byte, a list or a
// string is its length and then its items, and a struct is its `Fields` in order.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "common/card.hpp"
#include "server/room/few.hpp"
#include "server/store/database.hpp"

namespace tercet::packing {

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Specialised for each struct, with a static function `of(value)` that ties its members.
template <class T>
struct Fields;

inline constexpr std::uint8_t blank_slot = 0xFF;
inline constexpr std::uint8_t more_bit = 0x80;

class Packer {
 public:
  Packer() { bytes_.reserve(1000); }

  [[nodiscard]] std::string take() { return std::move(bytes_); }

  template <Number T>
  void put(T value) {
    const auto number = static_cast<std::int64_t>(value);
    auto bits = static_cast<std::uint64_t>(number) << 1U ^ (number < 0 ? ~0ULL : 0ULL);
    for (; bits >= more_bit; bits >>= 7U) bytes_ += static_cast<char>(bits | more_bit);
    bytes_ += static_cast<char>(bits);
  }
  void put(Card card) { bytes_ += static_cast<char>(card.index()); }
  void put(std::optional<Card> slot) {
    bytes_ += static_cast<char>(slot ? slot->index() : blank_slot);
  }
  void put(const std::string& text) {
    put(text.size());
    bytes_ += text;
  }
  template <class Rep, class Period>
  void put(std::chrono::duration<Rep, Period> duration) {
    put(duration.count());
  }
  template <class Duration>
  void put(std::chrono::sys_time<Duration> time) {
    put(time.time_since_epoch());
  }
  template <class T>
  void put(const std::optional<T>& maybe) {
    put(maybe.has_value());
    if (maybe) put(*maybe);
  }
  void put(const std::ranges::sized_range auto& items) {
    put(items.size());
    for (const auto& item : items) put(item);
  }
  template <class T>
  auto put(const T& value) -> decltype(Fields<T>::of(value), void()) {
    std::apply([this](const auto&... field) { (this->put(field), ...); }, Fields<T>::of(value));
  }

 private:
  std::string bytes_;
};

/// Throws StoreError on bytes that a Packer could not have written.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

  void expect_end() const { expect(bytes_.empty()); }

  template <Number T>
  void get(T& value) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0;; shift += 7) {
      expect(shift < 64);
      const std::uint64_t part = byte();
      bits |= (part & (more_bit - 1U)) << shift;
      if (part < more_bit) break;
    }
    const auto number = static_cast<std::int64_t>(bits >> 1U ^ (0 - (bits & 1U)));
    if constexpr (Named<T>) expect(number >= 0 && number < std::ssize(names_of(T{})));
    value = static_cast<T>(number);
  }
  void get(Card& card) {
    const int index = byte();
    expect(index < Card::count);
    card = Card{index};
  }
  void get(std::optional<Card>& slot) {
    if (!bytes_.starts_with(static_cast<char>(blank_slot))) return get(slot.emplace());
    byte();
  }
  void get(std::string& text) {
    const std::size_t size = length();
    text = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
  }
  template <class Rep, class Period>
  void get(std::chrono::duration<Rep, Period>& duration) {
    duration = std::chrono::duration<Rep, Period>{next<Rep>()};
  }
  template <class Duration>
  void get(std::chrono::sys_time<Duration>& time) {
    time = std::chrono::sys_time<Duration>{next<Duration>()};
  }
  template <class T>
  void get(std::optional<T>& maybe) {
    if (next<bool>()) maybe = next<T>();
  }
  template <class T>
  void get(std::vector<T>& items) {
    items.resize(length());
    for (T& item : items) get(item);
  }
  template <class T, std::uint8_t Capacity>
  void get(Few<T, Capacity>& few) {
    const auto items = next<std::vector<T>>();
    expect(items.size() <= Capacity);
    few = items;
  }
  template <class T>
  auto get(T& value) -> decltype(Fields<T>::of(value), void()) {
    std::apply([this](auto&... field) { (this->get(field), ...); }, Fields<T>::of(value));
  }

  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

 private:
  static void expect(bool sound) {
    if (!sound) throw StoreError("a stored room or game is damaged");
  }

  std::uint8_t byte() {
    expect(!bytes_.empty());
    const auto first = static_cast<std::uint8_t>(bytes_.front());
    bytes_.remove_prefix(1);
    return first;
  }

  std::size_t length() {
    const auto size = next<std::size_t>();
    expect(size <= bytes_.size());
    return size;
  }

  std::string_view bytes_;
};

}  // namespace tercet::packing
