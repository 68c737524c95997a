// How the host's part reaches the kernels that this part is compiled with.

// Gives a worker the memory that these kernels need. It may have run those of another program before.
COLD static void prepare_block(Block *b) {
  b->shared_extent = CHECK ? gocc_tables.shared.count * SHARED_SLOT : dynamic_shared().offset + LARGEST_SHARED;
  if (b->shared_capacity < b->shared_extent) {
    if (b->shared) munmap(b->shared - SHARED_MARGIN, b->shared_capacity + 2 * SHARED_MARGIN);
    b->shared_capacity = b->shared_extent;
    b->shared = required(map_pages(b->shared_capacity + 2 * SHARED_MARGIN)) + SHARED_MARGIN;
  }
  if (CHECK) checker::prepare_worker(b);
}

extern "C" COLD void hook_report_deadlock(Block *b) { report_deadlock(b); }

extern "C" __attribute__((section(".text.hot"))) const Program gocc_program = {
    RUNTIME_ID, GIVEN_CHIP, CHECK, &gocc_tables, prepare_block};
