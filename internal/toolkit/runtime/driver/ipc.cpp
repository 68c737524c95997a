// Memory and events that processes share. What is exported moves into a file of the system that has no name, and
// another process of the same user opens that through /proc.

// What the opaque handles hold.
struct SharedFile {
  int process, descriptor;
  u64 serial; // is in the file's label, so that a descriptor which has been reused is noticed
  size_t size;

  Name label() const {
    Name name;
    snprintf(name.text, sizeof name.text, "gocc-ipc-%lu.", serial);
    return name;
  }
};

// They are passed by value.
struct IpcHandle {
  SharedFile file;
  char unused[CU_IPC_HANDLE_SIZE - sizeof(SharedFile)];
};

// Keeps the bytes at their addresses. The descriptor is -1 if that fails.
static SharedFile move_to_file(void *pages, size_t size, u64 serial) {
  SharedFile file = {getpid(), -1, serial, size};
  const int descriptor = memfd_create(file.label().text, MFD_CLOEXEC);
  if (descriptor < 0) return file;
  size_t written = 0;
  for (long count = 1; count > 0 && written < size; written += most(count, 0l))
    count = write(descriptor, (char *)pages + written, size - written);
  if (written == size && mmap(pages, size, PROT_READ_WRITE, MAP_SHARED | MAP_FIXED, descriptor, 0) == pages)
    file.descriptor = descriptor;
  else close(descriptor);
  return file;
}

// Returns null if the handle is not valid, or no longer is.
static char *map_file(const SharedFile &file) {
  char path[64], target[128] = {};
  snprintf(path, sizeof path, "/proc/%d/fd/%d", file.process, file.descriptor);
  if (readlink(path, target, sizeof target - 1) < 0 || !strstr(target, file.label().text)) return nullptr;
  const int descriptor = open(path, O_RDWR | O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  void *pages = mmap(nullptr, file.size, PROT_READ_WRITE, MAP_SHARED, descriptor, 0);
  close(descriptor);
  return pages == (void *)-1 ? nullptr : (char *)pages;
}

static Mutex exports_mutex;

static int export_allocation(IpcHandle *out, Allocation *a) {
  Locked locked(exports_mutex);
  if (!a->serial) {
    TRY(await_device()); // nothing may write while the bytes move
    const SharedFile file = move_to_file(a->start, a->size, next_handle_number());
    REQUIRE(file.descriptor >= 0, MemoryAllocation);
    a->descriptor = file.descriptor;
    a->serial = file.serial;
  }
  return give(out, {{getpid(), a->descriptor, a->serial, a->size}});
}

static int import_allocation(void **out, const SharedFile &file) {
  char *start = map_file(file);
  REQUIRE(start, InvalidResourceHandle);
  __atomic_add_fetch(&device_bytes, file.size, __ATOMIC_RELAXED);
  add_allocation(DEVICE, start, file.size, 0, IMPORTED);
  return give<void *>(out, start);
}

API gpuIpcGetMemHandle(IpcHandle *out, void *p) {
  Allocation *a = live_allocation(p);
  REQUIRE(out && a && a->kind == DEVICE && !a->pool && !a->flags, InvalidValue);
  return export_allocation(out, a);
}

API gpuIpcOpenMemHandle(void **out, IpcHandle handle, unsigned flags) {
  REQUIRE(out && flags <= cudaIpcMemLazyEnablePeerAccess, InvalidValue);
  REQUIRE(handle.file.process != getpid(), DeviceUninitialized);
  return import_allocation(out, handle.file);
}

API gpuIpcCloseMemHandle(void *p) {
  const Allocation *a = allocation_at(p, DEVICE, DEVICE);
  REQUIRE(a && a->flags == IMPORTED, InvalidValue);
  return gpuFree(p);
}

// The file's handle lies behind the counts. It is never closed, as the record of an event is never freed.
API gpuIpcGetEventHandle(IpcHandle *out, Event *e) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  REQUIRE(out && e->flags & cudaEventInterprocess, InvalidValue);
  Locked locked(exports_mutex);
  if (!e->shared) {
    TRY(gpuEventSynchronize(e)); // the counts do not cover an earlier record
    SharedEvent *shared = (SharedEvent *)required(map_pages(PAGE));
    const SharedFile file = move_to_file(shared, PAGE, e->number);
    REQUIRE(file.descriptor >= 0, MemoryAllocation);
    *(SharedFile *)(shared + 1) = file;
    e->shared = shared;
  }
  return give(out, {*(SharedFile *)(e->shared + 1)});
}

API gpuIpcOpenEventHandle(Event **out, IpcHandle handle) {
  REQUIRE(handle.file.process != getpid(), DeviceUninitialized);
  SharedEvent *shared = (SharedEvent *)map_file(handle.file);
  REQUIRE(shared, InvalidResourceHandle);
  TRY(gpuEventCreateWithFlags(out, cudaEventDisableTiming | cudaEventInterprocess));
  return give(&(*out)->shared, shared);
}

// Each allocation of a pool is exported by itself, so the pool's own handle need only be a descriptor.
API gpuMemPoolExportToShareableHandle(int *out, const Pool *pool, int type, u64 flags) {
  REQUIRE(out && pool && pool != &default_pool && type == cudaMemHandleTypePosixFileDescriptor && !flags, InvalidValue);
  *out = memfd_create("gocc-pool", MFD_CLOEXEC);
  REQUIRE(*out >= 0, OperatingSystem);
  return 0;
}

API gpuMemPoolImportFromShareableHandle(Pool **out, void *descriptor, int type, u64 flags) {
  REQUIRE(type == cudaMemHandleTypePosixFileDescriptor && !flags, InvalidValue);
  REQUIRE(fcntl((long)descriptor, F_GETFD) >= 0, InvalidValue);
  const cudaMemPoolProps properties = {cudaMemAllocationTypePinned, cudaMemHandleTypePosixFileDescriptor};
  return gpuMemPoolCreate(out, &properties);
}

API gpuMemPoolExportPointer(IpcHandle *out, void *p) {
  Allocation *a = allocation_at(p, DEVICE, DEVICE);
  REQUIRE(out && a && a->pool && a->pool != &default_pool, InvalidValue);
  return export_allocation(out, a);
}

API gpuMemPoolImportPointer(void **out, const Pool *pool, const IpcHandle *handle) {
  REQUIRE(out && pool && handle, InvalidValue);
  return import_allocation(out, handle->file);
}

SAME(context_cuIpcGetMemHandle, gpuIpcGetMemHandle)
SAME(context_cuIpcOpenMemHandle_v2, gpuIpcOpenMemHandle)
SAME(context_cuIpcCloseMemHandle, gpuIpcCloseMemHandle)
SAME(context_cuIpcGetEventHandle, gpuIpcGetEventHandle)
SAME(context_cuIpcOpenEventHandle, gpuIpcOpenEventHandle)
SAME(driver_cuMemPoolExportToShareableHandle, gpuMemPoolExportToShareableHandle)
SAME(driver_cuMemPoolImportFromShareableHandle, gpuMemPoolImportFromShareableHandle)
SAME(driver_cuMemPoolExportPointer, gpuMemPoolExportPointer)
SAME(driver_cuMemPoolImportPointer, gpuMemPoolImportPointer)
