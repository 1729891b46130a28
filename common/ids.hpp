#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tercet {

/// A player or spectator within one room: "p3".
enum class PlayerId : std::uint32_t {};
/// A person, the same in every room. Public, unlike the token that proves it.
enum class PersonId : std::int64_t { nobody = 0 };
/// Random, so that only those who are given a game's id can see its replay.
enum class GameId : std::int64_t {};
/// The number of a state within its room.
enum class Seq : std::uint64_t {};
/// Pairs a message with its reply.
enum class MessageId : std::uint64_t {};

constexpr Seq next(Seq seq) { return Seq{static_cast<std::uint64_t>(seq) + 1}; }

std::string to_string(PlayerId id);
std::string to_string(PersonId id);
std::string to_string(GameId id);

std::optional<PlayerId> parse_player_id(std::string_view text);
std::optional<PersonId> parse_person_id(std::string_view text);
std::optional<GameId> parse_game_id(std::string_view text);

}  // namespace tercet
