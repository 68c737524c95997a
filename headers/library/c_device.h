// The functions of the C and C++ libraries that the device has too.
#define C_DEVICE_EXTERN extern "C" __attribute__((device))
#define C_DEVICE static inline __attribute__((device, always_inline))
#define C_DEVICE_OPERATOR inline __attribute__((device))

C_DEVICE_EXTERN int printf(const char *, ...);

C_DEVICE void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) { return __builtin_memcpy(to, from, size); }

C_DEVICE void *memmove(void *to, const void *from, __SIZE_TYPE__ size) { return __builtin_memmove(to, from, size); }

C_DEVICE void *memset(void *to, int byte, __SIZE_TYPE__ size) { return __builtin_memset(to, byte, size); }

#ifdef __AMDGCN__
C_DEVICE_EXTERN unsigned long long __ockl_dm_alloc(unsigned long long);
C_DEVICE void *malloc(__SIZE_TYPE__ size) { return (void *)__ockl_dm_alloc(size); }
#else
C_DEVICE_EXTERN void *malloc(__SIZE_TYPE__) noexcept;
#endif

#ifdef __AMDGCN__
C_DEVICE_EXTERN void __ockl_dm_dealloc(unsigned long long);
C_DEVICE void free(void *block) { __ockl_dm_dealloc((unsigned long long)block); }
#else
C_DEVICE_EXTERN void free(void *) noexcept;
#endif

#ifdef __AMDGCN__
C_DEVICE __attribute__((noreturn)) void abort() { __builtin_trap(); }
#endif

#ifdef __AMDGCN__
C_DEVICE_EXTERN unsigned long __ockl_fprintf_stderr_begin();
C_DEVICE_EXTERN unsigned long __ockl_fprintf_append_string_n(unsigned long, const char *, unsigned long, unsigned);
C_DEVICE_EXTERN unsigned long __ockl_fprintf_append_args(unsigned long, unsigned, unsigned long, unsigned long, unsigned long,
                                                         unsigned long, unsigned long, unsigned long, unsigned long, unsigned);
static inline __attribute__((device)) unsigned long __gocc_append_text(unsigned long message, const char *text, bool last) {
  unsigned long size = 0;
  while (text[size++]) {}
  return __ockl_fprintf_append_string_n(message, text, size, last);
}
static inline __attribute__((device, noinline, noreturn))
void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
  unsigned long message = __gocc_append_text(__ockl_fprintf_stderr_begin(), "%s:%u: %s: Assertion `%s' failed.\n", false);
  message = __ockl_fprintf_append_args(__gocc_append_text(message, file, false), 1, line, 0, 0, 0, 0, 0, 0, false);
  __gocc_append_text(__gocc_append_text(message, function, false), condition, true);
  __builtin_trap();
}
#else
C_DEVICE_EXTERN void __assertfail(const char *, const char *, unsigned, const char *, __SIZE_TYPE__);
C_DEVICE void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
  __assertfail(condition, file, line, function, sizeof(char));
}
#endif

// The device has no exceptions, so these return null when the heap is full. Each object needs an address of its own.
C_DEVICE_OPERATOR void *operator new(__SIZE_TYPE__ size) { return malloc(size ? size : 1); }
C_DEVICE_OPERATOR void *operator new(__SIZE_TYPE__, void *place) noexcept { return place; }

C_DEVICE_OPERATOR void *operator new[](__SIZE_TYPE__ size) { return malloc(size ? size : 1); }
C_DEVICE_OPERATOR void *operator new[](__SIZE_TYPE__, void *place) noexcept { return place; }

enum class __gocc_alignment : __SIZE_TYPE__ {};

// An object that needs more alignment than malloc gives has the address of its block stored before it.
C_DEVICE_OPERATOR void *operator new(__SIZE_TYPE__ size, __gocc_alignment alignment) {
  const __SIZE_TYPE__ step = (__SIZE_TYPE__)alignment;
  char *block = size + step < size ? nullptr : (char *)malloc(size + step);
  if (!block) return nullptr;
  char *object = block + (step - (__SIZE_TYPE__)block % step);
  ((void **)object)[-1] = block;
  return object;
}

C_DEVICE_OPERATOR void *operator new[](__SIZE_TYPE__ size, __gocc_alignment alignment) { return operator new(size, alignment); }

C_DEVICE_OPERATOR void operator delete(void *object, __gocc_alignment) noexcept { if (object) free(((void **)object)[-1]); }

C_DEVICE_OPERATOR void operator delete[](void *object, __gocc_alignment alignment) noexcept { operator delete(object, alignment); }

C_DEVICE_OPERATOR void operator delete(void *block) noexcept { if (block) free(block); }
C_DEVICE_OPERATOR void operator delete(void *block, __SIZE_TYPE__) noexcept { if (block) free(block); }
C_DEVICE_OPERATOR void operator delete(void *, void *) noexcept {}

C_DEVICE_OPERATOR void operator delete[](void *block) noexcept { if (block) free(block); }
C_DEVICE_OPERATOR void operator delete[](void *block, __SIZE_TYPE__) noexcept { if (block) free(block); }
C_DEVICE_OPERATOR void operator delete[](void *, void *) noexcept {}
