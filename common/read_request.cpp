#include <boost/json/monotonic_resource.hpp>

#include <array>
#include <cmath>

#include <algorithm>
#include <variant>
#include "common/json_reader.hpp"
#include "common/text.hpp"
#include "common/wire.hpp"

namespace tercet {
namespace {

constexpr std::size_t max_chat_length = 300;
constexpr std::size_t max_match_size = 7;
constexpr std::size_t max_device_label = 60;
constexpr std::size_t max_client_bytes = 128;
constexpr double longest_after_ms = 1e12;

Json parse(std::string_view text, std::size_t max_nesting, boost::json::storage_ptr storage) {
  boost::system::error_code error;
  Json json = parse_json(text, error, max_nesting, std::move(storage));
  if (error == boost::json::error::too_deep)
    unreadable(fmt::format("A message can have at most {} levels of nesting.", max_nesting));
  if (error) unreadable("The message is not valid JSON.");
  if (!json.is_object()) unreadable("A message must be a JSON object with a \"type\".");
  return json;
}

/// Checks what the types alone cannot, and cleans people's text.
struct Cleaner {
  ReadLimits limits;

  void clean_name(std::string& name) const {
    Expected<std::string> clean = read_name(name, limits);
    if (!clean) throw Unreadable{clean.error()};
    name = *std::move(clean);
  }

  static void check(const Cards& cards) {
    if (cards.size() > max_match_size) unreadable("\"cards\" has more cards than any match.");
    for (const Card card : cards) {
      if (std::ranges::count(cards, card) > 1) {
        unreadable(fmt::format("\"cards\" has {} more than once.", card.digits()));
      }
    }
  }

  void operator()(command::Chat& chat) const {
    std::ranges::replace_if(
        chat.text, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
    CleanText clean = clean_text(chat.text, max_chat_length);
    if (!clean.fault.empty()) unreadable(fmt::format("Chat \"text\" {}.", clean.fault));
    chat.text = std::move(clean.text);
  }

  void operator()(command::AddBot& bot) const {
    if (bot.level != Level::tutorial) return;
    unreadable(R"("level" must be beginner, 1 to 10, or rival, not "tutorial".)");
  }

  void operator()(command::Join& join) const {
    clean_name(join.name);
    if (!join.real_name.empty()) clean_name(join.real_name);
    join.device = read_device_label(join.device);
    join.client.resize(std::min(join.client.size(), max_client_bytes));
  }
  void operator()(command::Rename& rename) const { clean_name(rename.name); }
  void operator()(command::Select& select) const { check(select.cards); }
  void operator()(command::Claim& claim) const { check(claim.cards); }
  void operator()(auto& /*other*/) const {}
};

std::optional<Millis> read_after(const Field& message) {
  const auto field = message.find("after_ms");
  if (!field) return std::nullopt;
  const double after = field->json.is_number() ? field->json.to_number<double>() : -1;
  // The parser makes a NaN of 0e999.
  if (after < 0 || std::isnan(after)) field->must_be("a number that is not negative");
  return Millis{std::llround(std::min(after, longest_after_ms))};
}

}  // namespace

Expected<std::string> read_name(std::string_view text, const ReadLimits& limits) {
  CleanText clean = clean_text(text, limits.name_length);
  if (clean.fault.empty()) return std::move(clean.text);
  Refusal why = refusal("bad_name", {arg("fault", clean.fault)});
  if (clean.too_long) why.args.push_back(arg("most", limits.name_length));
  return refused(std::move(why));
}

std::string read_device_label(std::string_view text) {
  if (trim(text).empty()) return "";
  CleanText clean = clean_text(text, max_device_label);
  if (!clean.fault.empty()) unreadable(fmt::format("A \"device\" {}.", clean.fault));
  return std::move(clean.text);
}

std::variant<Request, Reply> read_request(std::string_view text, const ReadLimits& limits) {
  std::optional<MessageId> id;
  try {
    // Enough for a move, which then needs no allocation.
    std::array<unsigned char, 512> buffer{};
    boost::json::monotonic_resource memory{buffer.data(), buffer.size()};
    const Json json = parse(text, limits.nesting, &memory);
    const Field message{json, "message"};
    message.accept("id", id);
    std::optional<Command> command = read_typed<Command>(message);
    if (!command) {
      unreadable(fmt::format("There is no message of type {}.", quote(type_of(message))));
    }
    std::visit(Cleaner{limits}, *command);
    Request request{std::move(*command), id, std::nullopt, read_after(message)};
    message.accept("seen", request.seen);
    return request;
  } catch (const Unreadable& error) {
    return Reply{id, error.refusal};
  }
}

}  // namespace tercet
