// The host's types and functions of <time.h>, laid out as glibc's.
#include "../include/__gocc_host.h"

struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; long tm_gmtoff; const char *tm_zone; };
C_HOST time_t mktime(tm *);
C_HOST tm *gmtime(const time_t *);
C_HOST tm *localtime(const time_t *);
C_HOST char *asctime(const tm *);
C_HOST size_t strftime(char *, size_t, const char *, const tm *);

C_HOST double difftime(time_t, time_t);
C_HOST char *ctime(const time_t *);

struct timespec { time_t tv_sec; long tv_nsec; };
C_HOST int timespec_get(timespec *, int);
typedef int clockid_t;
C_HOST int clock_gettime(clockid_t, timespec *);
C_HOST int clock_getres(clockid_t, timespec *);
C_HOST int nanosleep(const timespec *, timespec *);
