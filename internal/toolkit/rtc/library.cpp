// libnvrtc and libhiprtc, which hand each compilation to a process of gocc. docs/rtc.md describes them.
// IS_HIP, COMPILER_PATH, CAPABILITIES and the version come from rtc.go.
#include <errno.h>
#include <fcntl.h>
#include <new>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define API extern "C" __attribute__((visibility("default")))
#if IS_HIP
#define PREFIX "HIPRTC"
#else
#define PREFIX "NVRTC"
#endif

#include "bytes.h"
#include "compilers.cpp"
#include "program.cpp"
#if IS_HIP
#include "hiprtc.cpp"
#else
#include "nvrtc.cpp"
#endif
