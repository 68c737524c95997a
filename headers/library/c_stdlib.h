// The host's functions of <stdlib.h>.
#include "../include/__gocc_host.h"

C_HOST void *malloc(size_t);

C_HOST void free(void *);

C_HOST void *calloc(size_t, size_t);
C_HOST void *realloc(void *, size_t);
C_HOST void *aligned_alloc(size_t, size_t);
C_HOST int posix_memalign(void **, size_t, size_t);

C_HOST __attribute__((noreturn)) void abort();

C_HOST __attribute__((noreturn)) void exit(int);
C_HOST __attribute__((noreturn)) void _Exit(int);
C_HOST __attribute__((noreturn)) void quick_exit(int);
C_HOST int atexit(void (*)());
C_HOST int at_quick_exit(void (*)());

C_HOST char *getenv(const char *);
C_HOST int system(const char *);
C_HOST int setenv(const char *, const char *, int);
C_HOST int unsetenv(const char *);
C_HOST int putenv(char *);
C_HOST char *realpath(const char *, char *);

C_HOST int atoi(const char *);
C_HOST long atol(const char *);
C_HOST long long atoll(const char *);
C_HOST double atof(const char *);

C_HOST float strtof(const char *, char **);
C_HOST double strtod(const char *, char **);
C_HOST long double strtold(const char *, char **);
C_HOST long strtol(const char *, char **, int);
C_HOST long long strtoll(const char *, char **, int);
C_HOST unsigned long strtoul(const char *, char **, int);
C_HOST unsigned long long strtoull(const char *, char **, int);

C_HOST int rand();
C_HOST void srand(unsigned);

C_HOST int rand_r(unsigned *);
C_HOST long random();
C_HOST void srandom(unsigned);
C_HOST double drand48();
C_HOST long lrand48();
C_HOST void srand48(long);

C_HOST void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
C_HOST void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));

C_HOST int abs(int);

C_HOST long labs(long);

C_HOST long long llabs(long long);

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;
C_HOST div_t div(int, int);
C_HOST ldiv_t ldiv(long, long);
C_HOST lldiv_t lldiv(long long, long long);

typedef unsigned int uint;

typedef unsigned short ushort;

typedef unsigned long ulong;

typedef long ssize_t;
