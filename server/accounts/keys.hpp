#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/ids.hpp"
#include "server/rules/random.hpp"

namespace tercet {

/// What is kept of a token.
struct Credential {
  PersonId person = PersonId::nobody;
  std::string hash;
};

/// The system's cryptographic randomness.
class SystemRandom final : public Random {
 public:
  result_type operator()() override;

 private:
  std::array<result_type, 128> pool_{};
  std::size_t left_ = 0;
};

/// 128 random bits, in hex.
std::string new_token(Random& random);

/// A token's SHA-256, and the person whom it names: the first 63 bits of that.
Credential credential_of(std::string_view token);

/// Compares in a time that tells nothing of the secret.
bool is_secret(std::string_view given, std::string_view secret);

}  // namespace tercet
