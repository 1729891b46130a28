#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "client/link/link.hpp"
#include "client/load/tally.hpp"

namespace tercet::load {

/// One room's clients. They play game after game, a claim at a time, and check what comes back.
class Party {
 public:
  Party(Loop& loop, ServerAddress address, std::size_t players, std::size_t spectators,
        Tally& tally);

  /// Has everyone join: first the host, then the rest.
  void gather();
  /// Asks for a claim, whose latency counts from `due` however long it must wait for its turn.
  void claim(Moment due);
  /// Has each claim followed by another at once, or no longer.
  void saturate(bool on);
  /// Has one player leave, and a stranger take their place.
  void replace_someone();

  [[nodiscard]] bool ready() const {
    return present_ == clients_.size() && state_.phase == Phase::playing;
  }
  [[nodiscard]] std::size_t unanswered() const { return due_.size(); }

 private:
  struct Client {
    std::unique_ptr<Link> link;
    bool present = false;
    bool lost = false;
    Seq seen{};
  };

  /// The claim under way.
  struct Flight {
    Cards cards;
    std::size_t claimant = 0;
    /// The state that shows it, once anyone has had that.
    std::optional<Seq> shown_in;
    std::size_t shown_to = 0;
    bool answered = false;
  };

  void connect(std::size_t index);
  void receive(std::size_t index, const Message& message);
  void welcomed(std::size_t index);
  void replied(std::size_t index, const Reply& reply);
  void saw(std::size_t index, Seq seq);
  void set_absent(std::size_t index);
  void go_on();

  Loop& loop_;
  ServerAddress address_;
  std::size_t players_;
  Tally& tally_;
  std::vector<Client> clients_;
  std::size_t present_ = 0;

  State state_;
  /// Every client gets the same text, so it is parsed only once.
  std::string state_text_;
  std::deque<Moment> due_;
  std::optional<Flight> flight_;
  std::size_t turn_ = 0;
  bool starting_ = false;
  bool saturating_ = false;
  bool replacing_ = false;
};

}  // namespace tercet::load
