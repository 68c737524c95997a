// A thread's asynchronous copies, which end at once here.
static INLINE void copy_async(Thread *t, char *to, const char *from, unsigned size, unsigned read) {
  if (CHECK) checker::note_async_copy(t, to, from, size, read);
  __builtin_memcpy(to, from, read);
  __builtin_memset(to + read, 0, size - read);
}

#define COPY_FUNCTIONS(cache, size) \
  DEVICE_FUNCTION void device_nvvm_cp_async_##cache##_shared_global_##size(Thread *t, char *to, const char *from) { \
    copy_async(t, to, from, size, size); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_##cache##_shared_global_##size##_s(Thread *t, char *to, const char *from, \
                                                                               unsigned read) { \
    copy_async(t, to, from, size, least<unsigned>(read, size)); \
  }

COPY_FUNCTIONS(ca, 4)
COPY_FUNCTIONS(ca, 8)
COPY_FUNCTIONS(ca, 16)
COPY_FUNCTIONS(cg, 16)

DEVICE_FUNCTION void device_nvvm_cp_async_commit_group(Thread *t) {
  if (CHECK) checker::note_commit(t);
}
DEVICE_FUNCTION void device_nvvm_cp_async_wait_group(Thread *t, unsigned pending) {
  if (CHECK) checker::note_wait_for_groups(t, pending);
}
DEVICE_FUNCTION void device_nvvm_cp_async_wait_all(Thread *t) {
  device_nvvm_cp_async_commit_group(t);
  device_nvvm_cp_async_wait_group(t, 0);
}
