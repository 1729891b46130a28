#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "client/console/app.hpp"
#include "client/console/hand.hpp"
#include "client/console/news_log.hpp"
#include "client/console/words.hpp"
#include "client/link/fetch.hpp"
#include "client/link/link.hpp"

namespace tercet::console {

/// Whether these are three cards that match. The server is the judge: this only tells a slip.
bool is_set(const Cards& cards);

/// Being in a room: the last state, the player's hand, and the news in words. The screen and the
/// plain mode are two ways of showing it.
class Session {
 public:
  struct Handlers {
    std::function<void(const News&)> on_news;
    /// After each message. It is given the state from before, if the message was a new one.
    std::function<void(const State*)> on_change;
  };

  Session(Client& client, LaunchOptions launch, Handlers handlers);

  [[nodiscard]] const Client& client() const { return client_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Hand& hand() const { return hand_; }
  [[nodiscard]] const Presence& presence() const { return presence_; }
  [[nodiscard]] const std::optional<Standings>& standings() const { return standings_; }
  [[nodiscard]] const std::string& room() const { return launch_.room; }
  [[nodiscard]] PlayerId me() const { return me_; }
  [[nodiscard]] bool is_host() const { return state_.host == me_ && !state_.quick_match; }
  [[nodiscard]] Face face() const { return client_.face.value_or(state_.settings.rules); }
  /// What stands between the player and the game just now, if anything.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  /// What the player is waiting for or could do now, where that is not plain from the table.
  [[nodiscard]] const std::string& advice() const { return advice_; }
  /// Nothing that was asked of the server is still to be answered.
  [[nodiscard]] bool settled() const {
    return state_.seq != Seq{} && link_.joined() && asked_.empty() && fetches_.empty();
  }
  /// How long the state's clocks have run since it came.
  [[nodiscard]] Millis age() const;
  [[nodiscard]] std::string address() const;
  /// The address, with the way into a private server.
  [[nodiscard]] std::string invitation() const;
  [[nodiscard]] std::string_view cost_of_spoiling() const;
  /// Who is waiting for the host to let them in.
  [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }
  /// The number of someone's latest line of chat.
  [[nodiscard]] std::optional<std::size_t> last_line_of(PlayerId player) const;
  /// The player's result in the last game, with a link to its replay.
  [[nodiscard]] const std::vector<std::string>& result() const { return result_; }
  [[nodiscard]] bool has_ended() const { return ended_; }
  [[nodiscard]] RoomExit room_exit() const;

  void send(Command command);
  /// Picks or unpicks a card. The last that a match can have sends the claim.
  void pick(char key);
  /// Where a match may have fewer cards than that.
  void claim_picked();
  void unpick_all();
  /// Warns, and says no, the first time that a key would spoil a game that counts.
  bool means_it(std::string_view what);
  /// Gives the warning, and says no, the first time in a game.
  bool has_been_warned(const std::string& warning);
  /// Whether this player is shown someone's chat.
  void set_ignored(PlayerId player, bool ignored);
  void set_face(Face face) { client_.face = face; }
  void tell(const std::string& news, Tone tone = Tone::plain) const;
  void tell_history();
  /// Play goes on while the server is asked.
  void ask(const std::string& path, std::function<void(const Fetched&)> then);
  /// What is told while `act` runs, which goes nowhere else.
  std::vector<News> answer_to(const std::function<void()>& act);
  void quit();
  void go_to_menu();

 private:
  // session.cpp
  void receive(const Message& message);
  void on(const Welcome& welcome);
  void on(const State& state);
  void on(const Reply& reply);
  void on(const Presence& presence) { presence_ = presence; }
  void on(const Scores& scores);
  void welcome_company();
  void match_bots_to_level();
  [[nodiscard]] command::Join join() const;

  // session_news.cpp
  void on(const ChatLine& line);
  void on(const EarlierChat& log);
  void on(const Standings& standings);
  void on(const Notice& notice);
  void on(const Arrivals& arrivals);
  void tell_news(const State& before);
  void tell_refusal(const Refusal& refusal, const Command& command) const;
  void tell_result(GameId game);
  void update_advice();

  Client& client_;
  LaunchOptions launch_;
  Handlers handlers_;
  Link link_;

  PlayerId me_{};
  std::string base_url_;
  std::string invitation_key_;
  State state_;
  Moment received_;
  Presence presence_;
  std::optional<Standings> standings_;
  Hand hand_;
  std::map<MessageId, Command> asked_;
  std::list<BackgroundFetch> fetches_;
  std::string trouble_;
  std::string advice_;
  std::vector<std::string> tips_given_;
  std::vector<std::string> result_;
  std::size_t last_line_ = 0;
  std::map<PlayerId, std::size_t> last_lines_;
  std::set<PlayerId> ignored_;
  std::vector<Arrival> arrivals_;
  std::string last_warning_;
  bool ended_ = false;
  RoomExit room_exit_;
};

}  // namespace tercet::console
