#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "client/console/hand.hpp"
#include "client/console/identity.hpp"
#include "client/console/outing.hpp"
#include "client/link/link.hpp"

namespace tercet::console {

enum class Tone { plain, good, bad, chat };

/// Being in a room: the last state, the player's hand, and the news in words. The screen and the
/// plain mode are two ways of showing it.
class Session {
 public:
  struct Handlers {
    std::function<void(const std::string&, Tone)> on_news;
    /// After each message. It is given the state from before, if the message was a new one.
    std::function<void(const State*)> on_change;
  };

  Session(Loop& loop, Outing outing, Handlers handlers);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Hand& hand() const { return hand_; }
  [[nodiscard]] const Presence& presence() const { return presence_; }
  [[nodiscard]] PlayerId me() const { return me_; }
  [[nodiscard]] Face face() const { return outing_.face.value_or(state_.settings.rules); }
  /// What stands between the player and the game just now, if anything.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  /// Nothing that was asked of the server is still to be answered.
  [[nodiscard]] bool settled() const {
    return state_.seq != Seq{} && link_.joined() && asked_.empty();
  }
  /// How long the state's clocks have run since it came.
  [[nodiscard]] Millis age() const;
  [[nodiscard]] std::string invitation() const;
  /// The player's result in the last game, with a link to its replay.
  [[nodiscard]] const std::vector<std::string>& result() const { return result_; }
  /// Why the session had to end, if it did.
  [[nodiscard]] const std::string& failure() const { return failure_; }

  void send(Command command);
  /// Picks or unpicks a card. The last of a match sends the claim.
  void pick(char key);
  void unpick_all();
  void set_face(Face face) { outing_.face = face; }
  void tell(const std::string& news, Tone tone = Tone::plain) const;
  void quit() { loop_.stop(); }

 private:
  void on(const Welcome& welcome);
  void on(const State& state);
  void on(const Reply& reply);
  void on(const ChatLine& line) const;
  void on(const Presence& presence) { presence_ = presence; }
  void on(const Scores& scores);
  void on(const ChatLog&) {}
  void on(const Standings&) {}
  void on(const Notice& notice);
  void receive(const Message& message);
  void refused(const Refusal& refusal, const Command& command);
  void welcome_company();
  void note_result();
  [[nodiscard]] bool picks_are_final() const;
  [[nodiscard]] command::Join join() const;

  Loop& loop_;
  Outing outing_;
  Handlers handlers_;
  Identity identity_;
  Link link_;

  PlayerId me_{};
  std::string base_url_;
  State state_;
  Moment received_;
  Presence presence_;
  Hand hand_;
  std::map<MessageId, Command> asked_;
  std::string trouble_;
  std::vector<std::string> tips_given_;
  std::vector<std::string> result_;
  std::string failure_;
};

}  // namespace tercet::console
