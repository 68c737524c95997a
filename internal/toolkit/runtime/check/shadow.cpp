// What is kept beside each allocation: its words, and a mark for each byte that says whether it has been set.

// The words take 14 times the room of the memory, so only so much of an allocation has them, and marks.
constexpr size_t MOST_WATCHED = 256 * KB * KB;

// A mark of 0 says that a byte is set. Those between are of bytes that a kernel has copied; see unset.cpp.
constexpr u8 IN_FLIGHT = 0xfe, NEVER_SET = 0xff;

// Fresh memory is filled with this. A byte that has changed is set, even if by something that is not checked.
constexpr u8 FILLER = 0xdb;

static size_t size_of_words(size_t bytes) { return (bytes + 3) / 4 * sizeof(Word); }

static bool is_small(const Allocation *a) { return a->kind == HEAP || a->watched < PAGE; }

static char *make_shadow(const Allocation *a, size_t size) {
  return is_small(a) ? make<char>(size + 1) : required(map_pages(size));
}

// The pages of a large one stay mapped, since a kernel that races with its release may still look at them.
static void free_shadow(const Allocation *a, void *shadow, size_t size) {
  const int dont_need = 4;
  if (is_small(a)) free(shadow);
  else if (shadow) madvise(shadow, size, dont_need);
}

static void watch_allocation(Allocation *a) {
  a->site = host_thread()->site;
  a->watched = least(a->size, MOST_WATCHED);
  a->words = (Word *)make_shadow(a, size_of_words(a->watched));
  if (a->kind != VARIABLE && a->kind != HEAP && a->kind != MAPPED) watch_host_accesses(a);
}

static void fill_as_unset(Allocation *a) {
  if (!settings.finds_unset || (a->kind != DEVICE && a->kind != HEAP)) return;
  a->marks = (u8 *)make_shadow(a, a->watched);
  __builtin_memset(a->marks, NEVER_SET, a->watched);
  __builtin_memset(a->start, FILLER, a->watched);
}

static void forget_allocation(Allocation *a) {
  const HostThread *self = host_thread();
  a->freed_at = self->actor ? self->actor->site : self->site;
  free_shadow(a, a->words, size_of_words(a->watched));
  free_shadow(a, a->marks, a->watched);
  a->watched = 0;
}

// Returns how many of the bytes at an address in an allocation have words.
static INLINE size_t watched_bytes(const Allocation *a, const char *p, size_t size) {
  const size_t offset = p - a->start;
  return offset < a->watched ? least(size, a->watched - offset) : 0;
}

// Returns null unless all the bytes have marks.
static INLINE u8 *marks_at(const Allocation *a, const char *p, size_t size) {
  return a && a->marks && watched_bytes(a, p, size) == size ? a->marks + (p - a->start) : nullptr;
}

static INLINE bool is_unset(u8 mark, char byte) { return mark == NEVER_SET ? (u8)byte == FILLER : mark != 0; }

// Whether not one of the bytes is set.
static INLINE bool are_unset(const u8 *marks, const char *bytes, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (!is_unset(marks[i], bytes[i])) return false;
  return settings.finds_unset;
}
