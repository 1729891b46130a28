// Text that has been cleaned is printable, within its limit, and stays as it is if cleaned again.

#include "common/text.hpp"

#include <cstdlib>

namespace tercet {

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string shown = printable({data, size});
  if (printable(shown) != shown || shown.find('\x1B') != std::string::npos) std::abort();

  const auto [text, fault, too_long] = clean_text({data, size}, 32);
  if (text.empty() == fault.empty() || (too_long && fault.empty())) std::abort();
  if (printable(text) != text || first_characters(text, 32) != text) std::abort();
  if (clean_text(text, 32).text != text) std::abort();
  return 0;
}

}  // namespace tercet
