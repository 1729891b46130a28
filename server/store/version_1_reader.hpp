// Release 1's binary form. Numbers are zigzag varints, a card is one byte, and a list or a string
// is its length and then its items.
#pragma once

#include <protozero/varint.hpp>

#include "server/rules/deck.hpp"
#include "server/store/tagged.hpp"

namespace tercet::version_1 {

/// Reads values in order. A struct is read by an overload of `read(Reader&, value)`.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_(bytes) {
    if (next<int>() != 1) tagged::damaged();
  }

  void operator()(auto&... values) { (get(values), ...); }

  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  void expect_end() const {
    if (!bytes_.empty()) tagged::damaged();
  }

 private:
  template <tagged::Number T>
  void get(T& value) {
    const char* at = bytes_.data();
    std::int64_t number = 0;
    try {
      number = protozero::decode_zigzag64(protozero::decode_varint(&at, at + bytes_.size()));
    } catch (const protozero::exception&) {
      tagged::damaged();
    }
    take(static_cast<std::size_t>(at - bytes_.data()));
    if constexpr (Named<T>) {
      if (number < 0 || number >= std::ssize(names_of(T{}))) tagged::damaged();
    }
    value = static_cast<T>(number);
  }
  void get(Card& card) {
    const Cards& deck = whole_deck(Variant::standard);
    const std::size_t index = static_cast<unsigned char>(take(1).front());
    if (index >= deck.size()) tagged::damaged();
    card = deck[index];
  }
  void get(std::optional<Card>& slot) {
    bytes_.starts_with('\xFF') ? void(take(1)) : get(slot.emplace());
  }
  void get(std::string& text) { text = take(next<std::size_t>()); }
  void get(Millis& duration) { duration = Millis{next<std::int64_t>()}; }
  template <class Duration>
  void get(std::chrono::sys_time<Duration>& time) {
    time = std::chrono::sys_time<Duration>{Duration{next<std::int64_t>()}};
  }
  template <class T>
  void get(std::optional<T>& maybe) {
    if (next<bool>()) maybe = next<T>();
  }
  template <class T>
  void get(std::vector<T>& items) {
    for (auto count = next<std::size_t>(); count > 0; --count) items.push_back(next<T>());
  }
  template <class T>
  auto get(T& value) -> decltype(read(*this, value)) {
    read(*this, value);
  }

  std::string_view take(std::size_t size) {
    if (size > bytes_.size()) tagged::damaged();
    return std::exchange(bytes_, bytes_.substr(size)).substr(0, size);
  }

  std::string_view bytes_;
};

}  // namespace tercet::version_1
