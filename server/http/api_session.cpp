// The way into a private server.

#include "common/json_reader.hpp"
#include "server/http/handlers.hpp"

namespace tercet::api {

void require_password(const Call& call) {
  if (!call.site.hub.admits(call.account().stamp))
    throw Failure{Status::unauthorized, refusal("password")};
}

HttpResponse open_session(const Call& call) {
  const HubOptions& options = call.site.hub;
  std::string given;
  call.read_body(R"({"password":"open sesame"})",
                 [&](const Field& body) { body.require("password", given); });
  const Expected<bool> right =
      options.password ? options.quota->judge_guess(call.address, options.password->accepts(given))
                       : true;
  if (!right) return error_response(right.error());
  if (!*right) throw Failure{Status::unauthorized, "That is not this server's password."};

  const Account account = call.account();
  if (account.banned) throw Failure{Status::forbidden, refusal("banned")};
  if (!account.known) {
    if (auto may = options.quota->allow_storing(call.address); !may)
      return error_response(may.error());
    options.quota->note_stored(call.address, person_bytes);
  }
  SystemRandom random;
  const std::string token = account.known ? call.token : new_token(random);
  Visit visit{.credential = credential_of(token), .is_new = !account.known};
  if (options.password) visit.stamp = options.password->stamp();
  call.db.transact([&] { note_visit(call.db, visit, call.now); });
  return document([&](JsonWriter& json) {
    json.field("token", token);
    json.optional("invitation", options.invitation());
  });
}

HttpResponse session(const Call& call) {
  return document(
      [&](JsonWriter& json) { json.optional("invitation", call.site.hub.invitation()); });
}

}  // namespace tercet::api
