// Stands in for both vendors' runtimes. It says by which symbol of the device each use of the host is known,
// and whether the loaded code has that symbol.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct wrapper { int magic, version; const char *code; const char **parts; };
struct module { const char *code; size_t size; int number; };

static struct { const void *address; const char *symbol; struct module *module; } entries[100];
static int entry_count, module_count;

static size_t word_at(const char *p) { return *(const size_t *)p; }

static size_t size_of(const char *code) {
  if (memcmp(code, "__CLANG_OFFLOAD_BUNDLE__", 24) != 0) return 16 + word_at(code + 8);
  size_t end = 0;
  const char *entry = code + 32;
  for (size_t i = 0; i < word_at(code + 24); i++, entry += 24 + word_at(entry + 16))
    end = word_at(entry) + word_at(entry + 8);
  return end;
}

static struct module *load(const struct wrapper *w) {
  int parts = 0;
  while (w->version == 2 && w->parts[parts]) parts++;
  struct module *m = malloc(sizeof *m);
  *m = (struct module){w->code, size_of(w->code), ++module_count};
  printf("load %d, version %d, %d parts\n", m->number, w->version, parts);
  return m;
}

static void unload(struct module *m) { printf("unload %d\n", m->number); }

static void enter(struct module *m, const void *address, const char *symbol) {
  if (!memmem(m->code, m->size, symbol, strlen(symbol) + 1)) printf("missing %s\n", symbol);
  entries[entry_count].address = address;
  entries[entry_count].symbol = symbol;
  entries[entry_count++].module = m;
}

static int use(const char *how, const void *address) {
  for (int i = 0; i < entry_count; i++)
    if (entries[i].address == address) return !printf("%s %s in %d\n", how, entries[i].symbol, entries[i].module->number);
  return printf("%s of something unknown\n", how);
}

#define RUNTIME(api) \
  void *__##api##RegisterFatBinary(const struct wrapper *w) { return load(w); } \
  void __##api##UnregisterFatBinary(struct module *m) { unload(m); } \
  void __##api##RegisterFunction(void *m, void *stub, char *_, char *symbol) { enter(m, stub, symbol); } \
  void __##api##RegisterVar(void *m, void *shadow, char *_, char *symbol) { enter(m, shadow, symbol); } \
  void __##api##RegisterManagedVar(void *m, void **pointer, char *_, char *symbol) { \
    enter(m, *pointer = calloc(1, 64), symbol); \
  } \
  int __##api##PushCallConfiguration(void) { return 0; } \
  int __##api##PopCallConfiguration(void) { return 0; } \
  int api##LaunchKernel(const void *stub) { return use("launch", stub); }
RUNTIME(cuda)
RUNTIME(hip)

void __cudaRegisterFatBinaryEnd(void *m) {}
char __cudaInitModule(void *m) { return 1; }
int look_up(const void *address) { return use("variable", address); }
