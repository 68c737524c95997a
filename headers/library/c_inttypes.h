// The host's functions of <inttypes.h>.
#include "../include/__gocc_host.h"

typedef struct { intmax_t quot, rem; } imaxdiv_t;
C_HOST imaxdiv_t imaxdiv(intmax_t, intmax_t);
C_HOST intmax_t imaxabs(intmax_t);

C_HOST intmax_t strtoimax(const char *, char **, int);
C_HOST uintmax_t strtoumax(const char *, char **, int);
