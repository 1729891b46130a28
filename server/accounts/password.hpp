#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tercet {

/// What is kept with a person who has given a password, to tell which one it was.
enum class PasswordStamp : std::int64_t { none };

/// A private server's password. All that is made from it is the same on each node of a cluster, and
/// slow to work back from.
class Password {
 public:
  explicit Password(std::string_view text);

  /// Whether this is the password as someone might type it, or the invitation.
  [[nodiscard]] bool accepts(std::string_view given) const;
  /// Stands in for the password in a link.
  [[nodiscard]] const std::string& invitation() const { return invitation_; }
  [[nodiscard]] PasswordStamp stamp() const { return stamp_; }

 private:
  std::string text_;
  std::string invitation_;
  PasswordStamp stamp_;
};

}  // namespace tercet
