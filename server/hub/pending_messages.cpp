#include "server/hub/pending_messages.hpp"

#include <utility>

#include "common/wire.hpp"

namespace tercet {
namespace {

// A state ends with its events. No text within them can hold this, whose quotes would be escaped.
constexpr std::string_view events_open = R"("events":[)";
constexpr std::string_view events_close = "]}";

std::size_t events_begin(std::string_view state) {
  return state.rfind(events_open) + events_open.size();
}

std::string_view events_of(std::string_view state) {
  const std::size_t begin = events_begin(state);
  return state.substr(begin, state.size() - events_close.size() - begin);
}

}  // namespace

OutgoingMessage::OutgoingMessage(const Message& message)
    : kind(message.index()), text(write_message(message)) {
  if (const auto* state = std::get_if<State>(&message)) seq = state->seq;
  if (const auto* whole = std::get_if<Standings>(&message))
    standings = std::make_unique<const Standings>(*whole);
}

void PendingMessages::put(OutgoingPtr message) {
  if (!waiting_) waiting_ = std::make_unique<Waiting>();
  auto& [state, earlier_events, others, other_bytes] = *waiting_;
  if (message->is<State>()) {
    const OutgoingPtr older = std::exchange(state, std::move(message));
    const std::string_view events = older ? events_of(older->text) : "";
    if (!events.empty()) earlier_events.append(events).push_back(',');
    return;
  }
  if (message->is<Presence>() || message->is<Scores>() || message->is<Standings>() ||
      message->is<Arrivals>()) {
    std::erase_if(others, [&](const OutgoingPtr& older) { return older->kind == message->kind; });
  } else {
    other_bytes += message->text.size();
  }
  others.push_back(std::move(message));
}

void PendingMessages::empty_into(
    const std::function<void(const OutgoingPtr&, std::string_view)>& send) {
  const std::unique_ptr<Waiting> taken = std::move(waiting_);
  if (!taken) return;
  if (taken->state) {
    std::string text = taken->state->text;
    if (!taken->earlier_events.empty() && events_of(text).empty()) taken->earlier_events.pop_back();
    send(taken->state, text.insert(events_begin(text), taken->earlier_events));
  }
  for (const OutgoingPtr& message : taken->others) send(message, message->text);
}

}  // namespace tercet
