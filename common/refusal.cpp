#include "common/refusal.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace tercet {

Refusal refusal(Reason reason, std::initializer_list<Argument> args) {
  const ReasonRow& row = reason_rows.at(reason.row);
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const Argument& each : args) {
    const std::string name{each.first};
    std::visit([&](const auto& value) { values.push_back(fmt::arg(name.c_str(), value)); },
               each.second);
  }
  return {row.code, fmt::vformat(row.words, values), std::string{row.reason}, args};
}

}  // namespace tercet
