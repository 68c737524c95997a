// With __need___va_list, glibc asks for the type alone.
#define __gocc_c_stdarg

#ifndef __GNUC_VA_LIST
#define __GNUC_VA_LIST 1
#endif

#if !defined __need___va_list && !defined va_start
#define va_start(list, last) __builtin_va_start(list, last)
#define va_arg(list, type) __builtin_va_arg(list, type)
#define va_copy(to, from) __builtin_va_copy(to, from)
#define __va_copy(to, from) __builtin_va_copy(to, from)
#define va_end(list) __builtin_va_end(list)
#endif
#undef __need___va_list
