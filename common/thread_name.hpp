#pragma once

#include <string>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace tercet {

/// For `top` and the benchmarks, where the system has such names.
inline void name_this_thread([[maybe_unused]] const std::string& name) {
#ifdef __linux__
  prctl(PR_SET_NAME, name.c_str());
#endif
}

}  // namespace tercet
