#include "client/console/typed.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "client/console/keys.hpp"

#include "common/json_writer.hpp"
#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet::console {
namespace {

struct Verb {
  std::string_view word;
  void (*act)(Session&, std::string_view rest);
};

template <class Kind, auto... Fields>
void send(Session& session, std::string_view) {
  session.send(Kind{Fields...});
}

template <class Kind>
void send_text(Session& session, std::string_view text) {
  session.send(Kind{printable(text)});
}

void add_bot(Session& session, std::string_view rest) {
  const auto level = named<Level>(rest.empty() ? "beginner" : ascii_lower(rest));
  if (!level)
    return session.tell("A computer player's level is beginner, 1 to 10, or rival.", Tone::bad);
  session.send(command::AddBot{*level});
}

/// Reads "First to 5" as first_to 5, "penalty sit out" as penalty sit_out, and "hints on" as hints
/// true.
std::pair<std::string, std::string> setting_as_typed(std::string_view line) {
  std::string joined = ascii_lower(line);
  std::ranges::replace_if(
      joined, [](char letter) { return letter == ' ' || letter == '='; }, '_');
  std::size_t end = std::min(line.find_first_of(" ="), line.size());
  each_setting([&](std::string_view name, auto, Range) {
    if (joined.starts_with(std::string{name} + '_')) end = std::max(end, name.size());
  });
  const std::string name = joined.substr(0, end);
  const std::size_t start = std::min(line.find_first_not_of(" =", end), line.size());
  if (name == "title" || name == "deal" || name == "deck")
    return {name, std::string{line.substr(start)}};
  std::string value = joined.substr(start);
  if (name == "variant") std::ranges::replace(value, '_', '-');
  return {name, value == "on" ? "true" : value == "off" ? "false" : value};
}

void configure(Session& session, std::string_view rest) {
  if (rest.empty()) {
    std::string text =
        JsonWriter::document([&](JsonWriter& json) { json.field("", session.state().settings); });
    std::erase_if(text,
                  [](char letter) { return letter == '"' || letter == '{' || letter == '}'; });
    std::ranges::replace(text, ':', ' ');
    return session.tell(fmt::format("Settings:{}.", fmt::join(split(text, ','), ", ")));
  }
  const auto [name, value] = setting_as_typed(rest);
  command::Configure configure;
  if (const auto refusal = add_setting(configure.settings, name, value)) {
    return session.tell(refusal->message, Tone::bad);
  }
  session.send(configure);
}

/// The one person whose name starts so. Tells the player if there is none, calling them `who`.
template <class Id>
std::optional<Id> one_named(const Session& session, std::map<Id, std::string> people,
                            std::string_view name, std::string_view who = "player here") {
  std::erase_if(
      people, [&](const auto& person) { return !folded(person.second).starts_with(folded(name)); });
  const auto exact = std::ranges::find_if(
      people, [&](const auto& person) { return person.second.size() == name.size(); });
  if (exact != people.end()) return exact->first;
  if (people.size() == 1 && !name.empty()) return people.begin()->first;
  session.tell(name.empty() ? "Type a player's name after the command."
                            : fmt::format("{} is not the name of one {}.", quote(name), who),
               Tone::bad);
  return std::nullopt;
}

std::optional<PlayerId> person_named(const Session& session, std::string_view name) {
  std::map<PlayerId, std::string> people;
  for (const Someone& each : session.presence().spectators) people[each.id] = each.name;
  for (const Standing& each : session.standings().value_or(Standings{}).players)
    people[each.id] = each.name;
  for (const Player& player : session.state().players) people[player.id] = player.name;
  return one_named(session, std::move(people), name);
}

template <class Kind, auto... Fields>
void send_about(Session& session, std::string_view name) {
  if (const auto player = person_named(session, name)) session.send(Kind{*player, Fields...});
}

template <bool Ignored>
void ignore(Session& session, std::string_view name) {
  if (const auto player = person_named(session, name)) session.set_ignored(*player, Ignored);
}

/// Their latest line, or their name if they have said nothing.
void report(Session& session, std::string_view name) {
  if (const auto player = person_named(session, name))
    session.send(command::Report{*player, session.last_line_of(*player)});
}

template <bool Admit>
void admit(Session& session, std::string_view name) {
  std::map<std::size_t, std::string> waiting;
  for (const Arrival& each : session.arrivals()) waiting[each.number] = each.name;
  if (waiting.empty()) return session.tell("Nobody is waiting.");
  const auto number = name.empty() ? std::nullopt : one_named(session, waiting, name);
  if (number || name.empty()) session.send(command::Admit{number, Admit});
}

void readmit(Session& session, std::string_view name) {
  session.ask(fmt::format("/v1/rooms/{}/members", session.room()),
              [&session, name = std::string{name}](const Fetched& members) {
                if (!members.ok()) return session.tell(members.message(), Tone::bad);
                std::map<PlayerId, std::string> removed;
                for (const Field& each : members.body().items("items")) {
                  if (each.has("removed")) removed[each.get<PlayerId>("id")] = each.get("name");
                }
                if (removed.empty()) return session.tell("Nobody has been removed.");
                if (const auto player = one_named(session, removed, name, "removed player"))
                  session.send(command::Readmit{*player});
              });
}

void rename_other(Session& session, std::string_view rest) {
  const auto equals = rest.find('=');
  if (equals == std::string_view::npos)
    return session.tell("Type: rename NAME = NEW NAME", Tone::bad);
  if (const auto player = person_named(session, trim(rest.substr(0, equals))))
    session.send(command::Rename{printable(rest.substr(equals + 1)), player});
}

void set_team(Session& session, std::string_view rest) {
  const auto space = std::min(rest.find(' '), rest.size());
  const auto team = parse_number<int>(rest.substr(0, space));
  if (!team) return session.tell("Type: team NUMBER NAME", Tone::bad);
  if (const auto player = person_named(session, trim(rest.substr(space))))
    session.send(command::SetTeam{*player, *team});
}

void view(Session& session, std::string_view rest) {
  session.send(command::View{parse_number<std::size_t>(rest).value_or(0)});
}

void tell_standings(Session& session, std::string_view) {
  const Standings standings = session.standings().value_or(Standings{});
  std::vector<std::string> lines;
  for (const TeamStanding& each : standings.teams)
    lines.push_back(fmt::format("team {} {:.3g}", each.team, each.points));
  for (const Standing& each : standings.players)
    lines.push_back(each.points ? fmt::format("{} {:.3g}", each.name, *each.points) : each.name);
  session.tell(lines.empty() ? "This room has no rounds."
                             : fmt::format("Round {} of {}: {}.", standings.round, standings.rounds,
                                           fmt::join(lines, ", ")));
}

void set_face(Session& session, std::string_view name) {
  const auto face = named<Face>(name);
  face ? session.set_face(*face) : session.tell("The faces are classic and settle.", Tone::bad);
}

void help(Session& session, std::string_view) {
  for (const auto& line : rules_help(session.state(), session.face())) session.tell(line);
  session.tell(
      "Type the cards' keys, such as wsx, to claim. Or: no set, call, hint, table, scores");
  for (const auto& line : typed_help()) session.tell(line);
}

constexpr std::array verbs{
    Verb{"start", send<command::Start>},
    Verb{"stop", send<command::Stop>},
    Verb{"no set", send<command::NoSet>},
    Verb{"0", send<command::NoSet>},
    Verb{"call", send<command::Call>},
    Verb{"hint", send<command::Hint>},
    Verb{"pause", send<command::Pause>},
    Verb{"resume", send<command::Resume>},
    Verb{"watch", send<command::Watch, true>},
    Verb{"play", send<command::Watch, false>},
    Verb{"leave", send<command::Leave>},
    Verb{"say", send_text<command::Chat>},
    Verb{"name", send_text<command::Rename>},
    Verb{"bot", add_bot},
    Verb{"set", configure},
    Verb{"remove", send_about<command::Remove>},
    Verb{"readmit", readmit},
    Verb{"hand over", send_about<command::HandOver>},
    Verb{"rename", rename_other},
    Verb{"mute", send_about<command::Mute, true>},
    Verb{"unmute", send_about<command::Mute, false>},
    Verb{"ignore", ignore<true>},
    Verb{"unignore", ignore<false>},
    Verb{"report", report},
    Verb{"admit", admit<true>},
    Verb{"decline", admit<false>},
    Verb{"team", set_team},
    Verb{"view", view},
    Verb{"code", send<command::NewCode>},
    Verb{"standings", tell_standings},
    Verb{"history", [](Session& session, std::string_view) { session.tell_history(); }},
    Verb{"menu", [](Session& session, std::string_view) { session.go_to_menu(); }},
    Verb{"face", set_face},
    Verb{"help", help},
    Verb{"?", help},
    Verb{"table", [](Session& session, std::string_view) { tell_table(session); }},
    Verb{"scores", [](Session& session, std::string_view) { tell_scores(session); }},
    Verb{"link", [](Session& session, std::string_view) { session.tell(session.invitation()); }},
    Verb{"quit", [](Session& session, std::string_view) { session.quit(); }},
};

bool is_a_matchs_worth(const State& state, const Cards& cards) {
  return cards.size() >= state.least_match_size.value_or(state.match_size) &&
         cards.size() <= state.match_size;
}

/// The cards that a line names, by their digits or by their keys.
std::optional<Cards> cards_named(const State& state, const std::string& line) {
  Cards cards;
  const auto words = split(line, ' ');
  for (const std::string_view word : words) {
    if (const auto card = Card::parse(word); card && words.size() > 1) {
      cards.push_back(*card);
      continue;
    }
    for (const char key : word) {
      const auto card = card_at(state, key);
      if (!card) return std::nullopt;
      cards.push_back(*card);
    }
  }
  return cards;
}

bool is_claim(const State& state, const std::string& word) {
  const Cards cards = cards_named(state, word).value_or(Cards{});
  return state.phase == Phase::playing && word.find(' ') == std::string::npos &&
         is_a_matchs_worth(state, cards) &&
         std::set(cards.begin(), cards.end()).size() == cards.size();
}

void claim(Session& session, const std::string& line) {
  const State& state = session.state();
  const auto cards = cards_named(state, line);
  if (!cards || !is_a_matchs_worth(state, *cards)) {
    return session.tell(
        fmt::format("{} is neither {} cards on the table nor a command. Try \"help\".", quote(line),
                    state.match_size),
        Tone::bad);
  }
  const auto is_fresh = [&](Card card) { return session.hand().is_fresh(card, moment_now()); };
  const bool meant = cards->size() != 3 || is_set(*cards);
  if (!meant && std::ranges::any_of(*cards, is_fresh)) {
    return session.tell("Too late: one of those cards has just been replaced.");
  }
  session.send(command::Claim{*cards});
}

}  // namespace

void obey(Session& session, std::string_view line) {
  line = trim(line);
  std::string lower = by_position(line);
  if (lower.empty()) return;
  const bool has_colon = line.starts_with(':');
  if (has_colon) {
    line = trim(line.substr(1));
  } else if (is_claim(session.state(), lower)) {
    return claim(session, lower);
  }
  if (line.starts_with('/')) return send_text<command::Chat>(session, line.substr(1));
  lower = ascii_lower(line);
  for (const auto& [word, act] : verbs) {
    const bool whole_word =
        lower.size() == word.size() || (lower.size() > word.size() && lower[word.size()] == ' ');
    if (lower.starts_with(word) && whole_word) return act(session, trim(line.substr(word.size())));
  }
  if (has_colon && !cards_named(session.state(), by_position(line)))
    return session.tell(fmt::format("{} is not a command. Try :help.", quote(line)), Tone::bad);
  claim(session, by_position(line));
}

std::vector<std::string> typed_help() {
  return {"Anyone: link, say TEXT, name NAME, face classic|settle, watch, play, set, menu,",
          "  history, standings, view TABLE, [un]ignore NAME, report NAME, leave, quit",
          "Host: start, stop, pause, resume, bot LEVEL, remove NAME, set SETTING VALUE,",
          "  code, team NUMBER NAME, rename NAME = NEW NAME, [un]mute NAME, admit, decline,",
          "  readmit NAME, hand over NAME"};
}

void tell_table(const Session& session) {
  const State& state = session.state();
  if (state.phase == Phase::paused) return session.tell("The game is paused.");
  if (state.table.empty()) return session.tell("No cards have been dealt yet.");
  session.tell(fmt::format("Table ({} cards left):", state.cards_left));
  for (const std::string_view keys : {slot_keys, chain_keys}) {
    if (keys == chain_keys && !state.chain.value_or(Cards{}).empty()) session.tell("Chain:");
    for (const char key : keys) {
      const auto card = card_at(state, key);
      if (card) session.tell(fmt::format("{}  {}", key, card_words(*card, session.face())));
    }
  }
  if (state.found)
    session.tell(fmt::format("Found so far: {} of {}.", state.found->size(),
                             state.found->size() + state.matches_left.value_or(0)));
}

void tell_scores(const Session& session) {
  std::vector<Player> players = session.state().players;
  std::ranges::stable_sort(players, {}, &Player::place);
  std::vector<std::string> scores;
  for (const Player& player : players) {
    const std::string note = player_note(session, player);
    scores.push_back(fmt::format("{} {}{}", player.name,
                                 player.score ? std::to_string(*player.score) : "hidden",
                                 note.empty() ? "" : " (" + note + ")"));
  }
  session.tell(fmt::format("Scores: {}.", fmt::join(scores, ", ")));
}

std::string found_words(const State& state) {
  const std::size_t found = state.found ? state.found->size() : 0;
  return fmt::format("{} of {} found", found, found + state.matches_left.value_or(0));
}

std::string player_note(const Session& session, const Player& player) {
  if (!player.connected) return "away";
  if (session.state().caller == player.id) return "Set!";
  if (player.sitting_out) return "sits out";
  if (player.voted) return "no set";
  if (player.muted) return "muted";
  if (player.program) return "program";
  if (player.team) return fmt::format("team {}", *player.team);
  const auto& lags = session.presence().lag;
  const auto lag = lags.find(player.id);
  constexpr Millis slow_link = 150ms;
  return lag == lags.end() || lag->second < slow_link ? ""
                                                      : fmt::format("{} ms", lag->second.count());
}

}  // namespace tercet::console
