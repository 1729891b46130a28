#pragma once

#include <string>
#include <string_view>

namespace tercet {

inline constexpr std::size_t max_qr_bytes = 300;

std::string qr_svg(std::string_view text);
/// Black on white whatever the terminal's colours, two rows of the code to a line.
std::string qr_for_terminal(std::string_view text);

}  // namespace tercet
