// A struct that goes on the wire lists its fields once, with Boost.Describe, for both its reader
// and its writer. A duration's name gains "_ms". A field that is false, empty or missing is left
// out, and may be, unless the struct names it in `always`.
#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <map>
#include <optional>
#include <string_view>

#include "common/time.hpp"

namespace tercet {

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

template <class T>
inline constexpr bool is_duration = std::is_same_v<T, Millis>;
template <class T>
inline constexpr bool is_duration<std::optional<T>> = is_duration<T>;
template <class Key, class T>
inline constexpr bool is_duration<std::map<Key, T>> = is_duration<T>;

template <class Struct, class Member>
struct FieldOf {
  using Type = std::remove_cvref_t<decltype(std::declval<Struct>().*Member::pointer)>;
  static constexpr std::string_view plain = Member::name;
  static constexpr std::string_view suffix = is_duration<Type> ? "_ms" : "";
  static constexpr auto letters = [] {
    std::array<char, plain.size() + suffix.size()> all{};
    std::ranges::copy(suffix, std::ranges::copy(plain, all.begin()).out);
    return all;
  }();
  static constexpr bool always = [] {
    if constexpr (requires { Struct::always; }) {
      return std::ranges::find(Struct::always, plain) != Struct::always.end();
    }
    return false;
  }();
};

/// Calls `visit(name, value, always)` for each field.
template <class T>
void each_field(T& object, auto&& visit) {
  using Struct = std::remove_const_t<T>;
  using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
  boost::mp11::mp_for_each<Members>([&]<class Member>(Member) {
    using Info = FieldOf<Struct, Member>;
    visit(std::string_view{Info::letters.data(), Info::letters.size()}, object.*Member::pointer,
          Info::always);
  });
}

}  // namespace tercet
