#include "server/cli/logging.hpp"

#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "common/json_writer.hpp"
#include "common/text.hpp"

namespace tercet {
namespace {

constexpr std::size_t queued_lines = 1024;

/// No text in a message can begin a line of its own, or reach the terminal as an escape.
class SafeFormatter final : public spdlog::formatter {
 public:
  explicit SafeFormatter(bool as_json) : as_json_(as_json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& line) override {
    spdlog::memory_buf_t buffer;
    stamp_.format(entry, buffer);
    const std::string time = fmt::to_string(buffer);
    const std::string level = fmt::to_string(spdlog::level::to_string_view(entry.level));
    const std::string message = printable({entry.payload.data(), entry.payload.size()});
    const auto fields = [&](JsonWriter& json) {
      json.field("time", time);
      json.field("level", level);
      json.field("message", message);
    };
    line.append(as_json_ ? JsonWriter::document(fields)
                         : fmt::format("{} {}: {}", time, level, message));
    line.push_back('\n');
  }

  [[nodiscard]] std::unique_ptr<formatter> clone() const override {
    return std::make_unique<SafeFormatter>(as_json_);
  }

 private:
  bool as_json_;
  spdlog::pattern_formatter stamp_{"%Y-%m-%dT%H:%M:%S.%eZ", spdlog::pattern_time_type::utc, ""};
};

}  // namespace

void start_logging(const std::string& level, bool as_json) {
  spdlog::init_thread_pool(queued_lines, 1);
  const auto logger = spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("tercet");
  logger->set_formatter(std::make_unique<SafeFormatter>(as_json));
  logger->set_level(spdlog::level::from_str(level));
  spdlog::set_default_logger(logger);
}

}  // namespace tercet
