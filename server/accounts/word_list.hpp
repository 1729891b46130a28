#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace tercet {

/// The words and phrases that an operator keeps out of names and chat.
class WordList {
 public:
  /// The most words in a phrase. In Chinese, each character is one.
  static constexpr std::size_t longest_phrase = 12;

  /// False if the phrase is too long.
  bool add(std::string_view phrase);

  [[nodiscard]] bool empty() const { return phrases_.empty(); }
  /// Whether the text has one as whole words, in any case, accents or look-alike letters.

  [[nodiscard]] bool finds_in(std::string_view text) const;

 private:
  [[nodiscard]] bool has(const std::u32string& phrase) const;

  /// By their spelling with no difference between i and l.
  std::unordered_multimap<std::u32string, std::u32string> phrases_;
  std::size_t most_words_ = 0;
};

}  // namespace tercet
