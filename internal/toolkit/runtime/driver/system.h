// What this part uses of x86-64 Linux, besides that of ../system.h.
struct SpawnActions {
  u64 opaque[10];
};
struct LibraryInfo {
  const char *path;
  void *opaque[3];
};

enum { RTLD_NOW = 2, RTLD_NOLOAD = 4, RTLD_GLOBAL = 0x100 };
enum { O_WRONLY = 1, O_RDWR = 2, O_CREAT = 0x40, O_TRUNC = 0x200, O_CLOEXEC = 0x80000 };
enum { SEEK_END = 2, EINTR = 4, F_GETFD = 1, F_DUPFD_CLOEXEC = 1030, MFD_CLOEXEC = 1 };
enum { MAP_SHARED = 1, MAP_FIXED = 0x10, MAP_UNBACKED = 0x4022 }; // the last is private, anonymous and unreserved

extern "C" {
extern char **environ;
int *__errno_location();
char *strstr(const char *, const char *), *strrchr(const char *, int), *strdup(const char *), *strerror(int);
void *memmem(const void *, size_t, const void *, size_t);
size_t fread(void *, size_t, size_t, File *);
char *mkdtemp(char *);
int unlink(const char *), rmdir(const char *), access(const char *, int), open(const char *, int, ...), fcntl(int, int, ...);
int memfd_create(const char *, unsigned), ftruncate(int, long), getpid();
long lseek(int, long, int), write(int, const void *, size_t), readlink(const char *, char *, size_t);
int posix_spawnp(int *, const char *, const SpawnActions *, const void *, const char *const *, char **);
int posix_spawn_file_actions_init(SpawnActions *), posix_spawn_file_actions_destroy(SpawnActions *);
int posix_spawn_file_actions_addchdir_np(SpawnActions *, const char *);
int posix_spawn_file_actions_addopen(SpawnActions *, int, const char *, int, unsigned);
int posix_spawn_file_actions_adddup2(SpawnActions *, int, int), waitpid(int, int *, int);
void *dlopen(const char *, int), *dlsym(void *, const char *);
int dlclose(void *), dladdr(const void *, LibraryInfo *);
char *dlerror();
// The linker gives these names to the two that it wraps; see entries.cpp.
void *__real_dlopen(const char *, int), *__real_dlsym(void *, const char *);
}

static bool ends_with(const char *text, const char *suffix) {
  return strlen(text) >= strlen(suffix) && strcmp(text + strlen(text) - strlen(suffix), suffix) == 0;
}

// A Text that frees its bytes, and always has a zero after them.
struct Buffer : Text {
  Buffer() : Text{} { *room(1) = 0; }
  Buffer(const Buffer &) = delete;
  ~Buffer() { free(bytes); }

  void add(const void *more, size_t count) {
    Text::add(more, count);
    bytes[size] = 0;
  }
  void add(const char *text) { add(text, strlen(text)); }
  // Counts bytes that have been written to room().
  void grow(size_t count) {
    size += count;
    *room(1) = 0;
  }
};

static bool read_file(const char *path, Buffer &out) {
  File *file = fopen(path, "rbe");
  if (!file) return false;
  const size_t piece = 64 * KB;
  while (size_t count = fread(out.room(piece), 1, piece, file)) out.grow(count);
  fclose(file);
  return true;
}

static bool write_file(const char *path, const void *bytes, size_t size) {
  File *file = fopen(path, "wbe");
  if (!file) return false;
  const bool is_whole = fwrite(bytes, 1, size, file) == size;
  return fclose(file) == 0 && is_whole;
}
