#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/messages.hpp"

namespace tercet {

/// A message, serialised once for all who are sent it.
struct OutgoingMessage {
  /// Which of `Message`'s types it is.
  std::size_t kind = 0;
  std::string text;
  /// For a state.
  std::optional<Seq> seq;
  /// For standings, to be abridged.
  std::unique_ptr<const Standings> standings;

  explicit OutgoingMessage(const Message& message);

  template <class Kind>
  [[nodiscard]] bool is() const {
    return kind == boost::mp11::mp_find<Message, Kind>::value;
  }
};

using OutgoingPtr = std::shared_ptr<const OutgoingMessage>;

/// What is waiting for a reader who is behind. A state replaces the one before and takes over its
/// events, and goes out ahead of the replies whose effect it shows.
class PendingMessages {
 public:
  [[nodiscard]] bool empty() const { return !waiting_; }
  /// What has piled up, beside the one state.
  [[nodiscard]] std::size_t bytes() const {
    return waiting_ ? waiting_->earlier_events.size() + waiting_->other_bytes : 0;
  }

  void put(OutgoingPtr message);
  /// Gives each message in order, with the text to send for it, and is then empty.
  void empty_into(const std::function<void(const OutgoingPtr&, std::string_view)>& send);

 private:
  struct Waiting {
    OutgoingPtr state;
    /// As JSON, each followed by a comma.
    std::string earlier_events;
    std::vector<OutgoingPtr> others;
    std::size_t other_bytes = 0;
  };

  /// Few readers are ever behind.
  std::unique_ptr<Waiting> waiting_;
};

}  // namespace tercet
