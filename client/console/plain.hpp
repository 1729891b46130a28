#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/console/app.hpp"

namespace tercet::console {

/// Line by line, for screen readers and scripts.
std::unique_ptr<FrontEnd> open_plain(Client& client);

/// Asks a question whose answer is yes, unless another is given or input has ended.
bool confirm(std::string_view question);

/// Reads an answer that the terminal does not show. Nothing if it is empty.
std::optional<std::string> ask_secret(std::string_view question);

}  // namespace tercet::console
