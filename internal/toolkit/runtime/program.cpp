// How the host's part reaches the kernels that this part is compiled with.

// As on a GPU, the low half of a pointer into shared memory is its offset. Kernels count on that where they build a
// matrix descriptor from a pointer, or hand one to an instruction that takes an offset.
static char *map_shared(size_t size) {
  const size_t alignment = bit(32), used = size + 2 * SHARED_MARGIN, reserved = used + alignment;
  char *const room = required(map_pages(reserved, PROT_NONE));
  char *const start = (char *)round_up((size_t)room + SHARED_MARGIN, alignment) - SHARED_MARGIN;
  char *const end = start + round_up(used, PAGE);
  munmap(room, start - room);
  munmap(end, room + reserved - end);
  return required(mprotect(start, used, PROT_READ_WRITE) == 0 ? start : nullptr) + SHARED_MARGIN;
}

// Gives a worker the memory that these kernels need. It may have run those of another program before.
COLD static void prepare_block(Block *b) {
  b->shared_extent = CHECK ? gocc_tables.shared.count * SHARED_SLOT : dynamic_shared().offset + LARGEST_SHARED;
  if (b->shared_capacity < b->shared_extent) {
    if (b->shared) munmap(b->shared - SHARED_MARGIN, b->shared_capacity + 2 * SHARED_MARGIN);
    b->shared_capacity = b->shared_extent;
    b->shared = map_shared(b->shared_capacity);
  }
  if (CHECK) checker::prepare_worker(b);
}

extern "C" COLD void hook_report_deadlock(Block *b) { report_deadlock(b); }

extern "C" __attribute__((section(".text.hot"))) const Program gocc_program = {
    RUNTIME_ID, GIVEN_CHIP, CHECK, &gocc_tables, prepare_block};
