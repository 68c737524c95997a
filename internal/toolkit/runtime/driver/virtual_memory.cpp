// Reserving addresses, and mapping memory to them. The memory is a file of the system that has no name, so it can be
// mapped twice, and handed to another process. HIP's structs start as the driver's do.

constexpr size_t GRANULE = 2 * KB * KB;

struct Backing {
  static constexpr u64 LIVE = 0x4241434b494e47;
  u64 state;
  int file;
  size_t size;
  unsigned handles, mappings;
  CUmemAllocationProp properties;
};

struct Mapping {
  Mapping *next; // by address
  char *start;
  size_t size;
  Backing *backing;
  int access; // CUmemAccess_flags, whose numbers are also those of mprotect

  char *end() const { return start + size; }
};

struct Reservation {
  Reservation *next;
  char *start;
  size_t size;
  Mapping *mappings;
};

static Mutex reservations_mutex; // all that is static here is called with it
static Reservation *reservations;

#define REQUIRE_BACKING(b) REQUIRE((b) && (b)->state == Backing::LIVE && (b)->handles > 0, InvalidValue)

static bool is_aligned(size_t n) { return n % GRANULE == 0; }

static Reservation *reservation_of(const char *start, size_t size) {
  Reservation *r = reservations;
  while (r && !is_within(start, r->start, r->size)) r = r->next;
  return r && size > 0 && size <= size_t(r->start + r->size - start) ? r : nullptr;
}

static Mapping *mapping_of(const char *p) {
  const Reservation *r = reservation_of(p, 1);
  Mapping *m = r ? r->mappings : nullptr;
  while (m && !is_within(p, m->start, m->size)) m = m->next;
  return m;
}

// Returns the first of some mappings that make up exactly these addresses, or null.
static Mapping *mappings_of(const char *start, size_t size) {
  Mapping *first = mapping_of(start), *last = first;
  if (!first || first->start != start) return nullptr;
  while (last->end() < start + size && last->next && last->next->start == last->end()) last = last->next;
  return last->end() == start + size ? first : nullptr;
}

// To the rest of the runtime, each run of accessible mappings is an allocation. They are made anew after each change.
static void forget_runs(const Reservation *r) {
  for (const Mapping *m = r->mappings; m; m = m->next)
    if (Allocation *a = live_allocation(m->start)) {
      a->is_freed = true; // a worker may still remember it
      remove_allocation(a);
    }
}

static void add_runs(const Reservation *r) {
  for (const Mapping *m = r->mappings; m; m = m->next) {
    if (!m->access) continue;
    char *start = m->start;
    while (m->next && m->next->access && m->next->start == m->end()) m = m->next;
    add_allocation(MAPPED, start, m->end() - start, 0, 0);
  }
}

static void free_if_unused(Backing *b) {
  if (b->handles > 0 || b->mappings > 0) return;
  close(b->file);
  __atomic_sub_fetch(&device_bytes, b->size, __ATOMIC_RELAXED);
}

static Backing *make_backing(int file, size_t size) {
  __atomic_add_fetch(&device_bytes, size, __ATOMIC_RELAXED);
  Backing *b = make<Backing>();
  *b = {Backing::LIVE, file, size, 1};
  b->properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR};
  b->properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  return b;
}

static int check_properties(const CUmemAllocationProp *p) {
  REQUIRE(p && p->type == CU_MEM_ALLOCATION_TYPE_PINNED && p->location.type, InvalidValue);
  REQUIRE(p->location.type == CU_MEM_LOCATION_TYPE_DEVICE, NotSupported);
  REQUIRE_DEVICE(p->location.id);
  REQUIRE(p->requestedHandleTypes <= CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, NotSupported);
  return 0;
}

API gpuMemGetAllocationGranularity(size_t *out, const CUmemAllocationProp *properties, unsigned kind) {
  TRY(check_properties(properties));
  REQUIRE(kind <= CU_MEM_ALLOC_GRANULARITY_RECOMMENDED, InvalidValue);
  return give(out, GRANULE);
}

API gpuMemCreate(Backing **out, size_t size, const CUmemAllocationProp *properties, u64 flags) {
  TRY(check_properties(properties));
  REQUIRE(out && size && is_aligned(size) && flags == 0, InvalidValue);
  REQUIRE(size <= total_memory() - device_bytes, MemoryAllocation);
  const int file = memfd_create("gocc-device", MFD_CLOEXEC);
  REQUIRE(file >= 0, MemoryAllocation);
  if (ftruncate(file, size) != 0) {
    close(file);
    return record(cudaErrorMemoryAllocation);
  }
  *out = make_backing(file, size);
  (*out)->properties.requestedHandleTypes = properties->requestedHandleTypes;
  return 0;
}

API gpuMemRelease(Backing *b) {
  Locked locked(reservations_mutex);
  REQUIRE_BACKING(b);
  b->handles--;
  free_if_unused(b);
  return 0;
}

API gpuMemRetainAllocationHandle(Backing **out, const char *p) {
  Locked locked(reservations_mutex);
  const Mapping *m = mapping_of(p);
  REQUIRE(out && m, InvalidValue);
  m->backing->handles++;
  return give(out, m->backing);
}

API gpuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *out, const Backing *b) {
  REQUIRE_BACKING(b);
  return give(out, b->properties);
}

API gpuMemExportToShareableHandle(int *out, const Backing *b, int type, u64 flags) {
  REQUIRE_BACKING(b);
  REQUIRE(out && type && type == b->properties.requestedHandleTypes && flags == 0, InvalidValue);
  *out = fcntl(b->file, F_DUPFD_CLOEXEC, 0);
  DRIVER_REQUIRE(*out >= 0, OPERATING_SYSTEM);
  return 0;
}

API gpuMemImportFromShareableHandle(Backing **out, long shared_file, int type) {
  REQUIRE(type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, NotSupported);
  const long size = lseek(shared_file, 0, SEEK_END);
  REQUIRE(out && size > 0 && is_aligned(size), InvalidValue);
  const int file = fcntl(shared_file, F_DUPFD_CLOEXEC, 0);
  DRIVER_REQUIRE(file >= 0, OPERATING_SYSTEM);
  return give(out, make_backing(file, size));
}

// Returns addresses that nothing can use, at the wanted place if that is free; or null.
static char *reserve(char *wanted, size_t size, size_t alignment) {
  char *start = (char *)mmap(wanted, size, 0, MAP_UNBACKED, -1, 0);
  if (start == (char *)-1) return nullptr;
  if ((size_t)start % alignment == 0) return start;
  munmap(start, size);
  char *wide = (char *)mmap(nullptr, size + alignment, 0, MAP_UNBACKED, -1, 0);
  if (wide == (char *)-1) return nullptr;
  start = (char *)round_up((size_t)wide, alignment);
  munmap(wide, start - wide);
  munmap(start + size, wide + alignment - start);
  return start;
}

API gpuMemAddressReserve(char **out, size_t size, size_t alignment, char *wanted, u64 flags) {
  REQUIRE(out && size && is_aligned(size) && is_aligned((size_t)wanted), InvalidValue);
  REQUIRE((alignment & (alignment - 1)) == 0 && flags == 0, InvalidValue);
  char *start = reserve(wanted, size, most(alignment, GRANULE));
  REQUIRE(start, MemoryAllocation);
  Locked locked(reservations_mutex);
  Reservation *r = make<Reservation>();
  *r = {reservations, start, size};
  reservations = r;
  return give(out, start);
}

API gpuMemAddressFree(char *start, size_t size) {
  Locked locked(reservations_mutex);
  Reservation *r = reservation_of(start, size);
  REQUIRE(r && r->size == size && !r->mappings, InvalidValue);
  munmap(start, size);
  unlink_from(reservations, r);
  free(r);
  return 0;
}

API gpuMemMap(char *start, size_t size, size_t offset, Backing *b, u64 flags) {
  Locked locked(reservations_mutex);
  REQUIRE_BACKING(b);
  Reservation *r = reservation_of(start, size);
  REQUIRE(r && is_aligned((size_t)start) && is_aligned(size) && size <= b->size && flags == 0, InvalidValue);
  REQUIRE(offset == 0, NotSupported);
  Mapping **link = &r->mappings;
  while (*link && (*link)->end() <= start) link = &(*link)->next;
  REQUIRE(!*link || (*link)->start >= start + size, InvalidValue);
  REQUIRE(mmap(start, size, 0, MAP_SHARED | MAP_FIXED, b->file, 0) == start, MemoryAllocation);
  Mapping *m = make<Mapping>();
  *m = {*link, start, size, b};
  b->mappings++;
  return give(link, m);
}

API gpuMemUnmap(char *start, size_t size) {
  await_device();
  Locked locked(reservations_mutex);
  Mapping *m = mappings_of(start, size);
  REQUIRE(m, InvalidValue);
  Reservation *r = reservation_of(start, size);
  forget_runs(r);
  mmap(start, size, 0, MAP_UNBACKED | MAP_FIXED, -1, 0);
  while (m && m->start < start + size) {
    Mapping *next = m->next;
    unlink_from(r->mappings, m);
    m->backing->mappings--;
    free_if_unused(m->backing);
    free(m);
    m = next;
  }
  add_runs(r);
  return 0;
}

API gpuMemSetAccess(char *start, size_t size, const cudaMemAccessDesc *all, size_t count) {
  REQUIRE(all && count, InvalidValue);
  for (const cudaMemAccessDesc &one : Table<cudaMemAccessDesc>{all, count})
    REQUIRE(is_device(one.location), InvalidDevice);
  const unsigned access = all[count - 1].flags;
  REQUIRE(access <= cudaMemAccessFlagsProtRead || access == cudaMemAccessFlagsProtReadWrite, InvalidValue);
  Locked locked(reservations_mutex);
  // Reservations that happen to touch are one range to the caller.
  for (const char *end = start + size; start < end;) {
    const Reservation *r = reservation_of(start, 1);
    REQUIRE(r, InvalidValue);
    const size_t part = least<size_t>(end - start, r->start + r->size - start);
    Mapping *m = mappings_of(start, part);
    REQUIRE(m, InvalidValue);
    forget_runs(r);
    mprotect(start, part, access);
    for (; m && m->start < start + part; m = m->next) m->access = access;
    add_runs(r);
    start += part;
  }
  return 0;
}

API gpuMemGetAccess(u64 *out, const cudaMemLocation *at, const char *p) {
  Locked locked(reservations_mutex);
  REQUIRE(at && mapping_of(p), InvalidValue);
  REQUIRE(is_device(*at), InvalidDevice);
  return give<u64>(out, mapping_of(p)->access);
}

SAME(driver_cuMemGetAllocationGranularity, gpuMemGetAllocationGranularity)
SAME(driver_cuMemCreate, gpuMemCreate)
SAME(driver_cuMemRelease, gpuMemRelease)
SAME(driver_cuMemRetainAllocationHandle, gpuMemRetainAllocationHandle)
SAME(driver_cuMemGetAllocationPropertiesFromHandle, gpuMemGetAllocationPropertiesFromHandle)
SAME(driver_cuMemExportToShareableHandle, gpuMemExportToShareableHandle)
SAME(driver_cuMemImportFromShareableHandle, gpuMemImportFromShareableHandle)
SAME(driver_cuMemAddressReserve, gpuMemAddressReserve)
SAME(driver_cuMemAddressFree, gpuMemAddressFree)
SAME(driver_cuMemMap, gpuMemMap)
SAME(driver_cuMemUnmap, gpuMemUnmap)
SAME(driver_cuMemSetAccess, gpuMemSetAccess)
SAME(driver_cuMemGetAccess, gpuMemGetAccess)
