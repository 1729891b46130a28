// What people are told of a room. The deck and the tokens have no way through here.

#include <utility>

#include "server/room/room.hpp"
#include "server/rules/level.hpp"
#include "server/rules/rulebook.hpp"

namespace tercet {
namespace {

constexpr std::size_t spectators_named = 20;
constexpr Millis presence_delay = 500ms;
constexpr Millis standings_delay = 400ms;

Placings placings_of(const Result& result, const Roster& roster) {
  Placings placings;
  for (const Entry& entry : result.players) {
    const Member& member = roster.at(entry.id);
    placings.players.push_back({entry.id, member.name_in_result.value_or(member.name), entry.place,
                                entry.score, entry.sets, entry.wrong, entry.bot,
                                entry.pace.has_value(), entry.left});
  }
  std::ranges::stable_sort(placings.players, {}, &Placing::place);
  return placings;
}

Player player_of(const Member& member, const Game* game, Time now) {
  Player player{.id = member.id,
                .name = member.name,
                .score = 0,
                .sets = 0,
                .connected = member.connected,
                .bot = member.bot,
                .rival = member.bot == Level::rival,
                .program = member.program,
                .ready = member.ready,
                .muted = member.muted};
  if (member.team != 0) player.team = member.team;
  if (player.rival) {
    const Participant* part = game != nullptr ? game->find(member.id) : nullptr;
    player.bot = part != nullptr ? part->bot : nearest_level(Form{}.pace);
  }
  if (game != nullptr) game->show(player, now);
  return player;
}

/// Takes the scores out of a state, and gives them back.
Scores hide_scores(State& state) {
  Scores scores;
  for (Player& player : state.players) {
    scores.players.push_back({player.id, std::exchange(player.score, {}).value_or(0),
                              std::exchange(player.sets, {}).value_or(0)});
  }
  for (Event& event : state.events) event.points.reset();
  return scores;
}

}  // namespace

void Room::publish(Turn& turn) {
  std::set<std::size_t> tables;
  if (!news_.empty()) {
    seq_ = next(seq_);
    changed_ = true;
    note_standings(turn.now);
    if (!several_tables()) {
      unshown_.clear();
      show(0, Everyone{}, turn);
    } else if (std::ranges::all_of(news_,
                                   [](const News& each) { return each.table.has_value(); })) {
      for (const News& each : news_) tables.insert(each.table.value_or(0));
    } else {
      for (std::size_t table = 0; table < games_.size(); ++table) tables.insert(table);
    }
  }
  for (const std::size_t table : tables) {
    if (!viewers(table).empty()) show(table, viewers(table), turn);
  }
  // Most rooms are idle, and should keep no buffers.
  news_ = std::vector<News>{};
  for (const PlayerId id : std::exchange(unshown_, {})) {
    if (!tables.contains(roster_.at(id).view)) show(roster_.at(id).view, id, turn);
  }
  for (auto& [to, outcome] : std::exchange(answers_, {})) answer(to, std::move(outcome), turn);
}

void Room::show(std::size_t table, Addressees to, Turn& turn) const {
  State state = view(table, turn.now);
  for (const auto& [where, event] : news_) {
    if (event.kind != EventKind::unknown && where.value_or(table) == table)
      state.events.push_back(event);
  }
  if (!settings().hide_scores || games_.empty() || games_[table].over())
    return turn.tell(std::move(to), std::move(state));
  Scores scores = hide_scores(state);
  const Member& maker = roster_.at(charter_.maker);
  const auto* only = std::get_if<PlayerId>(&to);
  const bool maker_sees_it =
      maker.connected && maker.view == table && (only == nullptr || *only == maker.id);
  turn.tell(std::move(to), std::move(state));
  if (maker_sees_it) turn.tell(maker.id, std::move(scores));
}

void Room::answer(const ReplyTo& to, Answer answer, Turn& turn) const {
  if (answer && !*answer) return;
  Reply reply = answer ? answer->value_or(Reply{}) : Reply{.refusal = std::move(answer.error())};
  if (to.is_claim)
    turn.verdicts.push_back(reply.refusal ? std::optional{reply.refusal->code} : std::nullopt);
  if (to.silent || (!to.id && !reply.refusal)) return;
  reply.id = to.id;
  // A game knows who won a race, but not their name.
  if (const auto margin = reply.refusal ? reply.refusal->margin : std::nullopt;
      margin && reply.refusal->code == Code::too_late) {
    reply.refusal = refusal(
        "beaten", {arg("name", roster_.at(margin->winner).name), arg("ms", margin->by.count())});
    reply.refusal->margin = margin;
  }
  turn.tell(to.player, std::move(reply));
}

State Room::view(std::size_t table, Time now) const {
  const Game* game = games_.empty() ? nullptr : &games_[table];
  const MatchRule& match =
      row_of(game != nullptr ? game->data().setup.settings.variant : settings().variant).match;
  const Member& host_now = roster_.at(host());
  State state{.seq = seq_,
              .room = name_,
              .code = charter_.code,
              .quick_match = charter_.quick_match,
              .settings = settings(),
              .match_size = match.most,
              .host = host_now.id,
              .host_name = host_now.name,
              .standing_in = host_now.id != charter_.maker,
              .anyone_may_start = anyone_may_start()};
  state.settings.deck.clear();
  if (match.least != match.most) state.least_match_size = match.least;

  if (game != nullptr) {
    game->show(state, now);
  } else {
    state.rulebook = rulebook_of(settings());
    state.daily = charter_.daily.has_value();
    if (!settings().deck.empty() && !charter_.daily) state.unranked = Unranked::fixed_deck;
  }
  if (game != nullptr && several_tables()) {
    state.table_number = table + 1;
    for (const Participant& each : game->data().participants) {
      if (roster_.at(each.id).seated())
        state.players.push_back(player_of(roster_.at(each.id), game, now));
    }
  } else {
    state.players.reserve(roster_.seats().size());
    for (const PlayerId id : roster_.seats())
      state.players.push_back(player_of(roster_.at(id), game, now));
  }
  if (const std::optional<Result>* result = game != nullptr ? &game->result() : nullptr;
      result != nullptr && *result) {
    for (const Placing& placing : state.result.emplace(placings_of(**result, roster_)).players) {
      if (placing.place == 1) state.winners.push_back(placing.id);
    }
  }
  return state;
}

Presence Room::presence() const {
  Presence presence{.watching = roster_.spectators()};
  // At several tables, everyone's lag would be most of what anyone is sent.
  const bool shows_lag = roster_.seats().size() <= limits_.players;
  for (const auto& [id, member] : roster_.members()) {
    if (!member.connected || member.bot) continue;
    if (member.seated() && shows_lag) presence.lag[id] = member.trip.least;
    if (!member.seated() && presence.spectators.size() < spectators_named)
      presence.spectators.push_back({id, member.name, member.muted});
  }
  return presence;
}

bool Room::anyone_may_start() const {
  if (settings().host_starts || has_rounds()) return false;
  return games_.empty() ? charter_.host_idle : !running();
}

const std::vector<PlayerId>& Room::viewers(std::size_t table) {
  if (viewers_.empty()) {
    viewers_.resize(games_.size());
    for (const auto& [id, member] : roster_.members()) {
      if (member.connected && !member.bot) viewers_.at(member.view).push_back(id);
    }
  }
  return viewers_.at(table);
}

void Room::note_presence(Time now) {
  if (!presence_due_) presence_due_ = now + presence_delay;
}

void Room::note_standings(Time now) {
  if (!standings_due_ && has_standings()) standings_due_ = now + standings_delay;
}

}  // namespace tercet
