#include "server/hub/founding.hpp"

#include "server/hub/codec.hpp"
#include "server/hub/secrets.hpp"
#include "server/rules/deck.hpp"

namespace tercet {

Enquiry enquiry_for(const command::Join& join, Random& random) {
  Enquiry enquiry;
  if (!join.token.empty()) enquiry.credential = credential_of(join.token);
  const std::string_view deal = join.create ? std::string_view{join.create->values.deal} : "";
  enquiry.game = parse_game_id(deal);
  if (deal == daily_deal) enquiry.puzzle = pack_deck(shuffled_deck(Variant::puzzle, random));
  return enquiry;
}

std::variant<Charter, Refusal> charter_for(const SettingsChange& create, const Finding& finding,
                                           Time asked) {
  const std::string& deal = create.values.deal;
  Charter charter;
  Settings base;
  if (deal == daily_deal) {
    base.variant = Variant::puzzle;
    base.deck = unpack_deck(finding.deal.value_or(""));
    base.locked = true;
    charter.puzzle = std::chrono::floor<std::chrono::days>(asked);
  } else if (!deal.empty()) {
    const Record game = finding.deal ? unpack_game({*finding.deal}) : Record{};
    if (!game.finished) return Refusal{Code::bad_message, "\"deal\" is not a finished game here."};
    static_cast<GameSettings&>(base) = game.settings;
  }

  charter.settings = create.applied_to(base);
  if (!deal.empty() &&
      (charter.settings.deck != base.deck || charter.settings.variant != base.variant)) {
    return Refusal{Code::bad_message, R"("deal" brings its own "deck" and "variant".)"};
  }
  if (auto refusal = misfit(charter.settings)) return *refusal;
  if (!finding.tried_puzzle && charter.settings.rules == base.rules) {
    charter.first_try = charter.puzzle;
  }
  return charter;
}

}  // namespace tercet
