#include "server/store/stored_form.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <variant>
#include <vector>
#include "server/store/tagged.hpp"
#include "server/store/version_1.hpp"

// A tag that has been released never changes its meaning, and is never used again.
// clang-format off
namespace tercet::tagged {

static void tags(auto& f, Is<GameSettings> auto& x) {
  f(1, x.rules); f(2, x.variant); f(3, x.penalty); f(4, x.more_cards); f(5, x.call_first);
  f(6, x.hints); f(7, x.level); f(8, x.countdown); f(9, x.lag_credit); f(10, x.first_to);
  f(11, x.time_limit); f(12, x.practice); f(13, x.deck); f(14, x.deal); f(15, x.rated);
  f(16, x.seating); f(17, x.group_size); f(18, x.rounds); f(19, x.break_time); f(20, x.teams); f(21, x.ghost); f(22, x.open_time); f(23, x.arena_time);
}
static void tags(auto& f, Is<Settings> auto& x) {
  tags(f, base<GameSettings>(x));
  f(100, x.listed); f(101, x.locked); f(102, x.chat); f(103, x.hide_scores); f(104, x.host_starts);
  f(105, x.code); f(106, x.real_names); f(107, x.programs); f(108, x.approval); f(109, x.podium_only);
  f(110, x.title); f(111, x.starts_at);
}
static void tags(auto& f, Is<Step> auto& x) {
  f(1, x.at); f(2, x.table); f(3, x.chain); f(4, x.taker); f(5, x.taken); f(6, x.wrong);
}

static void tags(auto& f, Is<KindTime> auto& x) { f(1, x.taken); f(2, x.on_show); }

static void tags(auto& f, Is<Effort> auto& x) { f(1, x.searched); f(2, x.kinds); }
static void tags(auto& f, Is<Contender> auto& x) {
  f(1, x.id); f(2, x.bot); f(3, x.pace); f(4, x.program); f(5, x.began); f(6, x.excused);
  f(7, x.score); f(8, x.sets); f(9, x.wrong); f(10, x.slips); f(11, x.lag);
}
static void tags(auto& f, Is<Entry> auto& x) {
  tags(f, base<Contender>(x));
  f(30, x.place); f(31, x.left); f(32, x.effort);
}
static void tags(auto& f, Is<Participant> auto& x) {
  tags(f, base<Contender>(x));
  f(30, x.present); f(31, x.forfeited); f(32, x.wronged); f(33, x.ran_out); f(34, x.marks.voted);
  f(35, x.marks.sitting_out); f(36, x.marks.call_ban_until); f(37, x.marks.hinted);
  f(38, x.absent_since); f(39, x.away);
}
static void tags(auto& f, Is<Result> auto& x) {
  f(1, x.players); f(2, x.duration); f(3, x.ending); f(4, x.recorded);
}
static void tags(auto& f, Is<Record> auto& x) {
  tags(f, base<Result>(x));
  f(10, x.id); f(11, x.settings); f(12, x.ended); f(13, x.away); f(14, x.past_half);
  f(15, x.same_players); f(16, x.unranked); f(17, x.daily); f(18, x.steps); f(19, x.min_set_time);
}
static void tags(auto& f, Is<Setup> auto& x) {
  f(1, x.id); f(2, x.settings); f(3, x.daily); f(4, x.among_several); f(5, x.began_in);
}
static void tags(auto& f, Is<Reservation> auto& x) { f(1, x.player); f(2, x.until); }
// The deck has the tags 2 and 20.
static void tags(auto& f, Is<Progress> auto& x) {
  f(1, x.table.slots); f(3, x.table.chain); f(4, x.table.found);
  f(5, x.table.script_step); f(6, x.clock.banked); f(7, x.clock.since); f(8, x.away.banked);
  f(9, x.away.since); f(10, x.paused_by_host); f(11, x.table_in); f(12, x.taken); f(13, x.call);
  f(14, x.vote_ends); f(15, x.next_deduction); f(16, x.unranked); f(17, x.same_players);
  f(18, x.past_half); f(19, x.result);
}
static void tags(auto& f, Is<Tally> auto& x) {
  f(1, x.games); f(2, x.wins); f(3, x.score); f(4, x.sets); f(5, x.points); f(6, x.wrong);
}
static void tags(auto& f, Is<Member> auto& x) {
  f(1, x.id); f(2, x.bot); f(3, x.program); f(4, x.seat); f(5, x.removed); f(6, x.named_here);
  f(7, x.team); f(8, x.ready); f(9, x.watched); f(10, x.tally);
  if (x.bot) f(13, x.name);
  f(14, x.muted); f(15, x.named_by_owner); f(16, x.chose_to_watch); f(17, x.team_chosen_by_host);
  f(18, x.met_owner_in); f(19, x.projector);
}
// Its kind has the tags 4 and 5, and the tables of a race are a part of their own.
static void tags(auto& f, Is<RoomInfo> auto& x) {
  f(1, x.settings); f(2, x.owner); f(3, x.last_id); f(6, x.code); f(7, x.host_idle);
  f(8, x.rounds_begun); f(10, x.empty_since); f(11, x.has_real_names); f(12, x.last_round);
  f(13, x.series); f(14, x.break_ends); f(15, x.played_at);
}

static void tags(auto& f, Is<RoundPlan> auto& x) { f(1, x.setup); f(2, x.ends); f(3, x.paused_since); }
static void tags(auto& f, Is<RoundLine> auto& x) {
  f(1, x.id); f(2, x.bot); f(3, x.table); f(4, x.game); f(5, x.place); f(6, x.score); f(7, x.sets);
  f(8, x.wrong); f(9, x.left); f(10, x.points); f(11, x.team); f(12, x.effort);
}

static void tags(auto& f, Is<ArenaScore> auto& x) {
  f(1, x.line); f(2, x.wins_in_a_row); f(3, x.last_opponent);
}
static void tags(auto& f, Is<PastRound> auto& x) {
  f(1, x.number); f(2, x.ended); f(3, x.rules); f(4, x.variant); f(5, x.lines); f(6, x.series);
  f(7, x.round); f(8, x.seating); f(9, x.removed);
}
static void tags(auto& f, Is<RoomSummary> auto& x) {
  f(1, x.rules); f(2, x.variant); f(3, x.phase); f(4, x.players); f(5, x.programs); f(6, x.seating);
  f(7, x.title); f(8, x.starts_at); f(9, x.played_at); f(10, x.owner); f(11, x.people);
  f(12, x.present); f(13, x.quick_match); f(14, x.private_names); f(15, x.host_named_here);
  f(16, x.timed_try);
}
static void tags(auto& f, Is<Cards> auto& x) { f(1, x); }

}  // namespace tercet::tagged
// clang-format on

namespace tercet {
namespace {

using tagged::Reader;
using tagged::Writer;

/// The first byte. That of version 1 is 2.
constexpr char format = 4;

/// The parts of a room, and those of one of its games. The `seq` comes last, and shows that nothing
/// has been cut off.
enum RoomPart : unsigned {
  info_part = 1,
  script_part,
  member_part,
  game_part,
  taken_part,
  date_part,
  seq_part,
  plan_part,
  arena_part,
  erased_member_part,
  closed_table_part
};
enum KindTag : unsigned { daily_tag = 4, quick_match_tag };
enum DeckTag : unsigned { deck_tag = 2, cards_left_tag = 20 };
enum GamePart : unsigned {
  index_part = 1,
  setup_part,
  progress_part,
  participant_part,
  first_step_part,
  step_part
};

std::string packed(auto&& fill) {
  std::string bytes{format};
  bytes.reserve(500);
  Writer out{bytes};
  fill(out);
  return bytes;
}

std::string_view body_of(std::string_view bytes) {
  if (!bytes.starts_with(format))
    throw DamagedRecord("a stored room or game is of an unknown format");
  return bytes.substr(1);
}

template <class T>
T unpacked(std::string_view bytes) {
  T value;
  Reader::each_field(body_of(bytes), [&](Reader& in) { tags(in, value); });
  return value;
}

void put_info(Writer& out, const RoomInfo& info) {
  {
    Writer part{out, info_part};
    tags(part, info);
    if (const auto* puzzle = std::get_if<DailyTry>(&info.kind)) part(daily_tag, puzzle->day);
    part(quick_match_tag, info.is_quick_match());
  }
  if (const auto* race = std::get_if<Race>(&info.kind)) out(script_part, *race->tables);
}

RoomInfo read_info(std::string_view bytes) {
  RoomInfo info;
  Reader::each_field(bytes, [&](Reader& in) {
    tags(in, info);
    if (in.is_at(daily_tag)) info.kind = DailyTry{in.next<Day>()};
    if (in.is_at(quick_match_tag) && in.next<bool>()) info.kind = QuickMatch{};
  });
  return info;
}

/// A deck that has only been dealt from the top is stored as the number of cards that are left.
void put_progress(Writer& out, const GameData& game) {
  Writer part{out, progress_part};
  tags(part, game.progress);
  const Cards& whole = game.setup.settings.deck;
  const Cards& left = game.progress.table.deck;
  const bool is_its_end =
      left.size() <= whole.size() && std::equal(left.rbegin(), left.rend(), whole.rbegin());
  is_its_end ? part(cards_left_tag, left.size()) : part(deck_tag, left);
}

Progress read_progress(std::string_view bytes, const Cards& whole) {
  Progress progress;
  Reader::each_field(bytes, [&](Reader& in) {
    tags(in, progress);
    in(deck_tag, progress.table.deck);
    if (!in.is_at(cards_left_tag)) return;
    const auto left = in.next<std::ptrdiff_t>();
    if (left < 0 || left > std::ssize(whole)) tagged::damaged();
    progress.table.deck.assign(whole.end() - left, whole.end());
  });
  return progress;
}

/// All of it, without `changes`.
void put_game(Writer& room, std::size_t index, const GameData& game, const GameChanges* changes) {
  Writer out{room, game_part};
  out(index_part, index);
  if (changes == nullptr) out(setup_part, game.setup);
  put_progress(out, game);
  for (const Participant& each : game.participants) {
    if (changes == nullptr || std::ranges::count(changes->participants, each.id) > 0)
      out(participant_part, each);
  }
  const std::size_t first =
      changes == nullptr ? 0 : std::min(changes->first_step, game.steps.size());
  out(first_step_part, first);
  for (const Step& step : std::span{game.steps}.subspan(first)) out(step_part, step);
}

void put_seal(Writer& out, Seq seq, TimeAndDate now) {
  out(taken_part, now.time);
  out(date_part, now.date);
  out(seq_part, seq);
}

/// In place of the one with the same id, or else at the end.
template <class T>
void upsert(std::vector<T>& items, T item) {
  const auto known = std::ranges::find(items, item.id, &T::id);
  known == items.end() ? items.push_back(std::move(item)) : void(*known = std::move(item));
}

void put_in_order_of_id(std::vector<Member>& members, Member member) {
  const auto place = std::ranges::lower_bound(members, member.id, {}, &Member::id);
  place != members.end() && place->id == member.id ? void(*place = std::move(member))
                                                   : void(members.insert(place, std::move(member)));
}

void read_game(std::map<std::size_t, GameData>& games, std::string_view bytes) {
  GameData* game = nullptr;
  Reader::each_field(bytes, [&](Reader& in) {
    if (in.is_at(index_part)) game = &games[in.next<std::size_t>()];
    if (game == nullptr) tagged::damaged();
    // All the rest of the game follows its setup.
    if (in.is_at(setup_part)) *game = {in.next<Setup>()};
    if (in.is_at(progress_part))
      game->progress = read_progress(in.bytes(), game->setup.settings.deck);
    if (in.is_at(participant_part)) upsert(game->participants, in.next<Participant>());
    if (in.is_at(first_step_part))
      game->steps.resize(std::min(in.next<std::size_t>(), game->steps.size()));
    in(step_part, game->steps);
  });
  if (game == nullptr) tagged::damaged();
  game->progress.table.variant = game->setup.settings.variant;
  game->progress.table.practice = game->setup.settings.practice;
}

void put_whole(Writer& out, const Room& room) {
  for (const auto& [id, member] : room.members().all()) out(member_part, member);
  for (const auto& [number, table] : room.tables().all())
    put_game(out, number, table.game.data(), nullptr);
  if (!room.play().several_tables()) return;
  out(plan_part, room.play().format()->plan());
  if (const auto* scores = room.play().format()->arena_scores()) {
    for (const auto& [id, score] : *scores) out(arena_part, score);
  }
}

void put_changes(Writer& out, const Room& room, const RoomChanges& changes) {
  for (const PlayerId id : changes.members.members) {
    const Member* member = room.members().find(id);
    member != nullptr ? out(member_part, *member) : out(erased_member_part, id);
  }
  for (const auto& [number, game] : changes.tables.games) {
    room.tables().all().contains(number)
        ? put_game(out, number, room.tables().at(number).data(), game.whole ? nullptr : &game)
        : out(closed_table_part, number);
  }
  for (const PlayerId id : changes.arena)
    out(arena_part, room.play().format()->arena_scores()->at(id));
}

}  // namespace

std::string pack_room(const Room& room, const RoomChanges& changes, TimeAndDate now) {
  return packed([&](Writer& out) {
    if (changes.whole || changes.info) put_info(out, room.info());
    changes.whole ? put_whole(out, room) : put_changes(out, room, changes);
    put_seal(out, room.seq(), now);
  });
}

std::string pack_room(const StoredData& room) {
  return packed([&](Writer& out) {
    put_info(out, room.info);
    out(member_part, room.members);
    for (const auto& [number, game] : room.games) put_game(out, number, game, nullptr);
    out(plan_part, room.plan);
    for (const auto& [id, score] : room.arena) out(arena_part, score);
    put_seal(out, room.seq, {room.taken, room.date});
  });
}

void unpack_into(StoredData& room, std::string_view bytes) {
  Steps script;
  bool sealed = false;
  Reader::each_field(body_of(bytes), [&](Reader& in) {
    if (in.is_at(info_part)) room.info = read_info(in.bytes());
    in(script_part, script);
    if (in.is_at(member_part)) put_in_order_of_id(room.members, in.next<Member>());
    if (in.is_at(erased_member_part))
      std::erase_if(room.members,
                    [id = in.next<PlayerId>()](const Member& each) { return each.id == id; });
    if (in.is_at(game_part)) read_game(room.games, in.bytes());
    if (in.is_at(closed_table_part)) room.games.erase(in.next<std::size_t>());
    in(plan_part, room.plan);
    if (in.is_at(arena_part)) {
      const auto score = in.next<ArenaScore>();
      room.arena[score.line.id] = score;
    }
    in(taken_part, room.taken);
    in(date_part, room.date);
    if (!in.is_at(seq_part)) return;
    room.seq = in.next<Seq>();
    sealed = true;
  });
  if (!sealed) tagged::damaged();
  if (!script.empty()) room.info.kind = Race{std::make_shared<const Steps>(std::move(script))};
}

std::string pack(const Record& record) {
  return packed([&](Writer& out) { tags(out, record); });
}
std::string pack(const PastRound& round) {
  return packed([&](Writer& out) { tags(out, round); });
}
std::string pack(const RoomSummary& summary) {
  return packed([&](Writer& out) { tags(out, summary); });
}
std::string pack(const Cards& deck) {
  return packed([&](Writer& out) { tags(out, deck); });
}

Record unpack_record(std::string_view bytes) {
  return is_version_1(bytes) ? record_of_version_1(bytes) : unpacked<Record>(bytes);
}
Cards unpack_deck(std::string_view bytes) {
  return is_version_1(bytes) ? deck_of_version_1(bytes) : unpacked<Cards>(bytes);
}
PastRound unpack_round(std::string_view bytes) { return unpacked<PastRound>(bytes); }
RoomSummary unpack_summary(std::string_view bytes) { return unpacked<RoomSummary>(bytes); }

}  // namespace tercet
