#include "common/ids.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace tercet {
namespace {

constexpr std::size_t hex_digits = 16;

template <class Id>
std::string to_hex(Id id) {
  return fmt::format("{:0{}x}", static_cast<std::int64_t>(id), hex_digits);
}

template <class Id>
std::optional<Id> from_hex(std::string_view text) {
  const auto number = parse_number<std::int64_t>(text, 16);
  if (text.size() != hex_digits || !number || *number < 0) return std::nullopt;
  return Id{*number};
}

}  // namespace

std::string to_string(PlayerId id) { return 'p' + std::to_string(static_cast<std::uint32_t>(id)); }
std::string to_string(PersonId id) { return to_hex(id); }
std::string to_string(GameId id) { return to_hex(id); }

std::optional<PlayerId> parse_player_id(std::string_view text) {
  if (!text.starts_with('p')) return std::nullopt;
  const auto number = parse_number<std::uint32_t>(text.substr(1));
  if (!number) return std::nullopt;
  return PlayerId{*number};
}

std::optional<PersonId> parse_person_id(std::string_view text) { return from_hex<PersonId>(text); }
std::optional<GameId> parse_game_id(std::string_view text) { return from_hex<GameId>(text); }

}  // namespace tercet
