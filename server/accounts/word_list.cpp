#include "server/accounts/word_list.hpp"

#include <algorithm>
#include <vector>

#include "common/text.hpp"

namespace tercet {
namespace {

using Words = std::vector<std::u32string>;

/// A stroke that could be an i or an l. The two are otherwise kept apart, or "fail" would find
/// "fall".
constexpr char stroke = '1';

/// In "daIly", "FAlL" and "w!n".
std::string with_strokes(std::string_view text) {
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::string marked{text};
  for (std::size_t i = 1; i < text.size(); ++i) {
    const char before = text[i - 1];
    const char after = i + 1 < text.size() ? text[i + 1] : ' ';
    if ((text[i] == 'I' && is_lower(before)) ||
        (text[i] == 'l' && is_upper(before) && is_upper(after)) ||
        (text[i] == '!' && (is_lower(after) || is_upper(after))))
      marked[i] = stroke;
  }
  return marked;
}

/// The letter that a digit or a sign is written for.
char32_t letter_for(char32_t sign) {
  constexpr std::u32string_view signs = U"01|3457@$";
  constexpr std::u32string_view letters = U"o11eastas";
  const auto place = signs.find(sign);
  return place == std::u32string_view::npos ? sign : letters[place];
}

/// Digits and signs are read as letters, or else as what parts words, since "b4d" and "bad4" both
/// occur. A number by itself stays a number.
Words words_of(const std::u32string& text, bool signs_are_letters) {
  Words words;
  std::u32string word;
  const auto end_word = [&] {
    if (std::ranges::any_of(word, [](char32_t each) { return role_of(each) == Role::letter; }))
      std::ranges::transform(word, word.begin(), letter_for);
    if (!word.empty()) words.push_back(std::move(word));
    word.clear();
  };
  for (const char32_t each : text) {
    const Role role = role_of(each);
    if (role == Role::letter ||
        (signs_are_letters && (role == Role::digit || letter_for(each) != each))) {
      word += each;
      continue;
    }
    end_word();
    if (role == Role::word) words.emplace_back(1, each);
  }
  end_word();
  return words;
}

std::u32string outline_of(std::u32string phrase) {
  std::ranges::replace_if(
      phrase, [](char32_t each) { return each == U'i' || each == U'l'; }, stroke);
  return phrase;
}

}  // namespace

bool WordList::add(std::string_view phrase) {
  const Words words = words_of(bare_letters(with_strokes(phrase)), true);
  if (words.size() > longest_phrase) return false;
  std::u32string joined;
  for (const std::u32string& word : words) joined += word + U' ';
  if (!words.empty()) phrases_.emplace(outline_of(joined), joined);
  most_words_ = std::max(most_words_, words.size());
  return true;
}

bool WordList::finds_in(std::string_view text) const {
  if (phrases_.empty()) return false;
  for (const Words& words :
       {words_of(bare_letters(with_strokes(text)), true), words_of(bare_letters(text), false)}) {
    for (std::size_t first = 0; first < words.size(); ++first) {
      std::u32string phrase;
      for (std::size_t i = first; i < std::min(words.size(), first + most_words_); ++i) {
        if (has(phrase += words[i] + U' ')) return true;
      }
    }
  }
  return false;
}

bool WordList::has(const std::u32string& phrase) const {
  const auto passes_for = [](char32_t one, char32_t other) {
    return one == other || one == stroke || other == stroke;
  };
  const auto [first, last] = phrases_.equal_range(outline_of(phrase));
  return std::any_of(first, last, [&](const auto& listed) {
    return std::ranges::equal(listed.second, phrase, passes_for);
  });
}

}  // namespace tercet
