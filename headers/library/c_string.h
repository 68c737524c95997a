// The host's functions of <string.h>.
// Sees: _STRING_H
#include "../include/__gocc_host.h"

C_HOST void *memcpy(void *, const void *, size_t);

C_HOST void *memmove(void *, const void *, size_t);

C_HOST void *memset(void *, int, size_t);

C_HOST int memcmp(const void *, const void *, size_t);
C_HOST int strcmp(const char *, const char *);
C_HOST int strncmp(const char *, const char *, size_t);
C_HOST int strcoll(const char *, const char *);
C_HOST int strcasecmp(const char *, const char *);
C_HOST int strncasecmp(const char *, const char *, size_t);

C_HOST size_t strlen(const char *);
C_HOST size_t strnlen(const char *, size_t);

C_HOST char *strcpy(char *, const char *);
C_HOST char *strncpy(char *, const char *, size_t);
C_HOST char *strcat(char *, const char *);
C_HOST char *strncat(char *, const char *, size_t);
C_HOST size_t strxfrm(char *, const char *, size_t);
C_HOST char *strdup(const char *);
C_HOST char *strndup(const char *, size_t);

C_HOST size_t strspn(const char *, const char *);
C_HOST size_t strcspn(const char *, const char *);
C_HOST char *strtok(char *, const char *);
C_HOST char *strtok_r(char *, const char *, char **);

C_HOST char *strerror(int);

// glibc declares these with other types in C++.
#ifndef _STRING_H
C_HOST void *memchr(const void *, int, size_t);
C_HOST char *strchr(const char *, int);
C_HOST char *strrchr(const char *, int);
C_HOST char *strpbrk(const char *, const char *);
C_HOST char *strstr(const char *, const char *);
#endif
