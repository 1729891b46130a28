#include "client/console/keys.hpp"

#include "common/text.hpp"

namespace tercet::console {

std::string by_position(std::string_view typed) {
  // Each of these letters has two bytes.
  constexpr std::string_view latin = "qwertyupasdfghjzxcvbnm";
  constexpr auto layouts =
      name_list("йцукенгзфывапроячсмить", "йцукенгзфівапроячсмить", "ςςερτυθπασδφγηξζχψωβνμ");
  std::string keys;
  while (!typed.empty()) {
    const std::string_view character = first_characters(typed, 1);
    typed.remove_prefix(character.size());
    // The final sigma is a key of its own, and Greek has a semicolon for q.
    std::string key = character == "ς" ? "w" : character == ";" ? "q" : folded(character);
    for (const std::string_view layout : layouts) {
      if (const auto at = layout.find(key); key.size() == 2 && at != std::string_view::npos)
        key = latin.at(at / 2);
    }
    keys += key;
  }
  return keys;
}

}  // namespace tercet::console
