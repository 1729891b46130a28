#pragma once

#include <memory>

#include "client/console/app.hpp"

namespace tercet::console {

/// The full-screen client. It has the terminal for as long as it lives.
std::unique_ptr<FrontEnd> open_screen(Client& client);

}  // namespace tercet::console
