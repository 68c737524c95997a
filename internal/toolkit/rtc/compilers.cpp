// Keeps processes of gocc that wait for requests, one for each thread that compiles at a time.
//
// The program is not to notice them. They are not its children, so it gets no SIGCHLD and cannot wait for them. They
// hold none of its descriptors, are out of reach of its terminal's signals, and end when their socket is closed.
struct Compiler {
  Compiler *next;
  int socket;
  dev_t device; // of the socket, as the program may close its descriptor and use the number again
  ino_t inode;
  pid_t owner;
  bool is_busy;
};

static pthread_mutex_t compilers_mutex = PTHREAD_MUTEX_INITIALIZER;
static Compiler *compilers;

static void lock_compilers() { pthread_mutex_lock(&compilers_mutex); }
static void unlock_compilers() { pthread_mutex_unlock(&compilers_mutex); }

static bool has_its_socket(const Compiler *c) {
  struct stat status;
  return fstat(c->socket, &status) == 0 && status.st_dev == c->device && status.st_ino == c->inode;
}

// Is called with the mutex.
static void dismiss(Compiler *c) {
  Compiler **link = &compilers;
  while (*link != c) link = &(*link)->next;
  *link = c->next;
  if (has_its_socket(c)) close(c->socket);
  free(c);
}

// The child of a fork starts its own.
static void forget_compilers() {
  while (compilers) dismiss(compilers);
  unlock_compilers();
}

__attribute__((constructor)) static void prepare_for_forks() {
  pthread_atfork(lock_compilers, unlock_compilers, forget_compilers);
}

struct Start {
  int socket;
  posix_spawnattr_t attributes;
  int error;
};

static void close_from(int first) {
  const long close_range = 436; // of Linux 5.9
  if (syscall(close_range, first, ~0u, 0) == 0) return;
  for (long descriptor = first, end = sysconf(_SC_OPEN_MAX); descriptor < end; descriptor++) close(descriptor);
}

// Runs in a process that shares the program's memory but not its descriptors, and ends at once.
static int start_as_orphan(void *argument) {
  Start &start = *(Start *)argument;
  dup2(start.socket, STDIN_FILENO);
  dup2(start.socket, STDOUT_FILENO);
  close_from(STDERR_FILENO);
  syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY); // open itself might cancel the thread
  const char *const words[] = {COMPILER_PATH, "rtc-server", nullptr};
  pid_t started;
  start.error = posix_spawn(&started, words[0], nullptr, &start.attributes, (char *const *)words, environ);
  return 0;
}

// Returns 0, or an errno.
static int start_compiler(int socket) {
  const size_t stack_size = 256 << 10;
  char *stack = (char *)malloc(stack_size);
  if (!stack) return ENOMEM;
  sigset_t all, none, before;
  sigfillset(&all);
  sigemptyset(&none);
  Start start = {socket};
  posix_spawnattr_init(&start.attributes);
  posix_spawnattr_setflags(&start.attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigdefault(&start.attributes, &all);
  posix_spawnattr_setsigmask(&start.attributes, &none);

  // No handler of the program may run in the other process. Since that names no signal for its end, it sends none.
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t between = clone(start_as_orphan, stack + stack_size, CLONE_VM | CLONE_VFORK, &start);
  if (between < 0) start.error = errno;
  else waitpid(between, nullptr, __WCLONE);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  posix_spawnattr_destroy(&start.attributes);
  free(stack);
  return start.error;
}

// A program that has closed a standard stream expects to get that number for the next file that it opens.
static int beyond_standard_streams(int descriptor) {
  if (descriptor > STDERR_FILENO) return descriptor;
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

// Is called with the mutex, so that no fork takes along a socket that is not on the list. Returns 0, or an errno.
static int hire(Compiler **hired) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return errno;
  const int own = beyond_standard_streams(ends[0]), other = beyond_standard_streams(ends[1]);
  Compiler *c = (Compiler *)malloc(sizeof(Compiler));
  struct stat status;
  const int error = !c || other < 0 || fstat(own, &status) != 0 ? errno : start_compiler(other);
  close(other);
  if (error) {
    close(own);
    free(c);
    return error;
  }
  *c = {compilers, own, status.st_dev, status.st_ino, getpid(), false};
  *hired = compilers = c;
  return 0;
}

// An idle one says nothing, unless it has ended.
static bool is_usable(const Compiler *c) {
  pollfd watched = {c->socket, POLLIN};
  return c->owner == getpid() && has_its_socket(c) && poll(&watched, 1, 0) <= 0;
}

static int engage(Compiler **engaged) {
  lock_compilers();
  *engaged = nullptr;
  for (Compiler *c = compilers, *next; c && !*engaged; c = next) {
    next = c->next;
    if (c->is_busy) continue;
    if (is_usable(c)) *engaged = c;
    else dismiss(c);
  }
  const int error = *engaged ? 0 : hire(engaged);
  if (!error) (*engaged)->is_busy = true;
  unlock_compilers();
  return error;
}

static void release(Compiler *c, bool is_sound) {
  lock_compilers();
  long idle = 0;
  for (const Compiler *other = compilers; other; other = other->next) idle += !other->is_busy;
  if (is_sound && (idle == 0 || idle < sysconf(_SC_NPROCESSORS_ONLN))) c->is_busy = false;
  else dismiss(c);
  unlock_compilers();
}

// What the program has asked to be called while it waits. It returns 1 to give up.
struct Canceller {
  int (*callback)(void *, void *);
  void *payload;

  bool cancels() const { return callback && callback(payload, nullptr) == 1; }
};

static int send_all(int socket, Span bytes) {
  while (bytes.size > 0) {
    const ssize_t sent = send(socket, bytes.data, bytes.size, MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return errno;
    if (sent > 0) bytes = {bytes.data + sent, bytes.size - sent};
  }
  return 0;
}

static int receive_all(int socket, char *to, size_t size, Canceller canceller) {
  const int milliseconds = 5;
  while (size > 0) {
    pollfd watched = {socket, POLLIN};
    if (canceller.cancels()) return ECANCELED;
    if (canceller.callback && poll(&watched, 1, milliseconds) <= 0) continue;
    const ssize_t received = recv(socket, to, size, 0);
    if (received == 0) return EPIPE;
    if (received < 0 && errno != EINTR) return errno;
    if (received < 0) continue;
    to += received;
    size -= received;
  }
  return 0;
}

static int exchange(int socket, Span request, Buffer &reply, Canceller canceller) {
  if (int error = send_all(socket, request)) return error;
  uint64_t length;
  if (int error = receive_all(socket, (char *)&length, sizeof length, canceller)) return error;
  char *room = reply.grow(length);
  return room ? receive_all(socket, room, length, canceller) : ENOMEM;
}

// Returns 0, or an errno. It is EPIPE if gocc has ended.
static int ask_compiler(const Buffer &lists, Buffer &reply, Canceller canceller) {
  Buffer request;
  request.add(lists);
  if (request.has_failed) return ENOMEM;
  // A thread that was cancelled here would leave the mutex locked.
  int could_be_cancelled;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &could_be_cancelled);
  Compiler *c;
  int error = engage(&c);
  if (!error) {
    error = exchange(c->socket, request.all(), reply, canceller);
    release(c, error == 0);
  }
  pthread_setcancelstate(could_be_cancelled, nullptr);
  return error == ECONNRESET ? EPIPE : error;
}
