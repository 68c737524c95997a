// The phrases of the reports that concern both the host and kernels.
static const char *access_name(unsigned flags) {
  return flags & IS_ATOMIC ? "atomic access" : flags & WRITES ? "write" : "read";
}

static const char *memory_name(Memory kind) {
  const char *const names[] = {"device memory", "managed memory", "pinned host memory", "registered host memory",
                               "memory from malloc in a kernel", "a device variable", "mapped memory"};
  return names[kind];
}

static void describe_access(const char *fault, unsigned flags, size_t size) {
  fprintf(stderr, "%s: %s of %zu byte%s, ", fault, access_name(flags), size, size == 1 ? "" : "s");
}

static void describe_place(const char *p, const char *start, size_t size) {
  if (p < start) fprintf(stderr, "%zu bytes before the start of ", start - p);
  else if (p >= start + size) fprintf(stderr, "%zu bytes past the end of ", p - start - size);
  else fprintf(stderr, "at byte %zu of ", p - start);
}

// These two end the line.
static void describe_place(size_t offset, const SharedVariable &v) {
  fprintf(stderr, v.name ? "at byte %zu of '%s'\n" : "at byte %zu of dynamic shared memory\n", offset, v.name);
}

static void describe_place(const char *p, const Allocation *a) {
  describe_place(p, a->start, a->size);
  if (a->name) fprintf(stderr, "the device variable '%s' of %zu bytes\n", a->name, a->size);
  else
    fprintf(stderr, "%s allocation of %zu bytes of %s\n", a->is_freed ? "a freed" : "an", a->size,
            memory_name(a->kind));
}

static void tell_origin(const Allocation *a) {
  if (a->kind == VARIABLE || a->kind == HEAP) return;
  if (a->freed_at) fprintf(stderr, "%s: note: the memory was freed here\n", a->freed_at);
  if (a->site) fprintf(stderr, "%s: note: the memory was allocated here\n", a->site);
}

static const char *actor_name(const Actor &actor) {
  if (actor.agent == HOST_AGENT) return "the host";
  switch (actor.type) {
  case cudaGraphNodeTypeHost: return "a callback";
  case cudaGraphNodeTypeMemset: return "a fill";
  case cudaGraphNodeTypeMemFree: return "the release of the memory";
  default: return "a copy";
  }
}

static void tell_launch(const Actor &actor) {
  if (actor.configuration.kernel && actor.site)
    fprintf(stderr, "%s: note: kernel %s was launched here\n", actor.site, actor.configuration.kernel->name);
}

static INLINE int site_offset(const Actor &actor, const char *site) {
  const long offset = site - actor.sites;
  return site && offset == (int)offset ? offset : 0;
}

static const char *site_of(const Actor &actor, const Access &access) {
  return access.site || !actor.configuration.kernel ? actor.sites + access.site : nullptr;
}

static const char *race_name(const Actor &actor, const Race &race) {
  if (race.standing != OF_OTHER_TASK) return "race on global memory";
  const bool has_host = actor.agent == HOST_AGENT || actor_with(race.earlier.serial).agent == HOST_AGENT;
  return has_host ? "race between the host and the device" : "race between streams";
}

static void tell_rival(const Actor &actor, const Race &race) {
  const Actor &other = actor_with(race.earlier.serial);
  const Configuration &c = other.configuration;
  fprintf(stderr, "%s: note: it races with this %s by ", site_name(site_of(other, race.earlier)),
          access_name(race.earlier.flags));
  if (c.kernel && &other != &actor) fprintf(stderr, "kernel %s, ", c.kernel->name);
  if (c.kernel) fprintf(stderr, "%s", thread_name(c, race.earlier.serial - other.first_serial, race.earlier.rank).text);
  else fprintf(stderr, "%s", actor_name(other));

  if (race.standing < OF_OTHER_BLOCK) fprintf(stderr, ", with no barrier between them\n");
  else if (race.standing == OF_OTHER_BLOCK) fprintf(stderr, ", with no fence and flag between the blocks\n");
  else if (actor.agent == HOST_AGENT) fprintf(stderr, ", for which the host has not waited\n");
  else if (other.agent == HOST_AGENT) fprintf(stderr, ", which has not waited\n");
  else fprintf(stderr, ", with no event or wait between them\n");
  if (race.standing != OF_OTHER_TASK) return;
  tell_launch(actor);
  tell_launch(other);
}
