// A library for LD_PRELOAD that keeps libfaketime away from timers. Asio sets a timer that is
// already due to the steady clock's first nanosecond. libfaketime moves that by the false date's
// offset, and then the timer never fires.

#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <unistd.h>

int timerfd_settime(int timer, int flags, const struct itimerspec* time, struct itimerspec* old) {
  return (int)syscall(SYS_timerfd_settime, timer, flags, time, old);
}
