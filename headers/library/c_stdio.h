// The host's types and functions of <stdio.h>, laid out as glibc's.
#include "../include/__gocc_host.h"

typedef struct _IO_FILE FILE;

typedef struct { long __position; int __state[2]; } fpos_t;
C_HOST int fgetpos(FILE *, fpos_t *);
C_HOST int fsetpos(FILE *, const fpos_t *);

extern "C" FILE *stdin, *stdout, *stderr;

C_HOST FILE *fopen(const char *, const char *);
C_HOST FILE *freopen(const char *, const char *, FILE *);
C_HOST FILE *tmpfile();
C_HOST int fclose(FILE *);
C_HOST int fflush(FILE *);
C_HOST void setbuf(FILE *, char *);
C_HOST int setvbuf(FILE *, char *, int, size_t);
C_HOST FILE *fdopen(int, const char *);
C_HOST FILE *popen(const char *, const char *);
C_HOST int pclose(FILE *);
C_HOST int fileno(FILE *);

C_HOST int remove(const char *);

C_HOST int rename(const char *, const char *);
C_HOST char *tmpnam(char *);

C_HOST int fprintf(FILE *, const char *, ...);
C_HOST int sprintf(char *, const char *, ...);
C_HOST int snprintf(char *, size_t, const char *, ...);

C_HOST int scanf(const char *, ...);
C_HOST int fscanf(FILE *, const char *, ...);
C_HOST int sscanf(const char *, const char *, ...);

C_HOST int vprintf(const char *, __builtin_va_list);
C_HOST int vfprintf(FILE *, const char *, __builtin_va_list);
C_HOST int vsprintf(char *, const char *, __builtin_va_list);
C_HOST int vsnprintf(char *, size_t, const char *, __builtin_va_list);
C_HOST int vscanf(const char *, __builtin_va_list);
C_HOST int vfscanf(FILE *, const char *, __builtin_va_list);
C_HOST int vsscanf(const char *, const char *, __builtin_va_list);

C_HOST int fgetc(FILE *);
C_HOST int getc(FILE *);
C_HOST int getchar();
C_HOST int ungetc(int, FILE *);
C_HOST char *fgets(char *, int, FILE *);

C_HOST int fputc(int, FILE *);
C_HOST int putc(int, FILE *);
C_HOST int putchar(int);
C_HOST int fputs(const char *, FILE *);
C_HOST int puts(const char *);

C_HOST size_t fread(void *, size_t, size_t, FILE *);
C_HOST size_t fwrite(const void *, size_t, size_t, FILE *);
C_HOST int fseek(FILE *, long, int);
C_HOST long ftell(FILE *);
C_HOST void rewind(FILE *);

C_HOST int feof(FILE *);
C_HOST int ferror(FILE *);
C_HOST void clearerr(FILE *);
C_HOST void perror(const char *);
