// A suspended stack holds the registers that a callee must keep, and then the address to go on at.
asm(R"(
.macro gocc_suspend
  pushq %rbp
  pushq %rbx
  pushq %r12
  pushq %r13
  pushq %r14
  pushq %r15
  movq %rsp, (%rdi)
  movq %rsi, %rsp
.endm
.text
.weak gocc_switch_stack, gocc_start_stack
.hidden gocc_switch_stack, gocc_start_stack
.p2align 4
gocc_switch_stack:
  gocc_suspend
  popq %r15
  popq %r14
  popq %r13
  popq %r12
  popq %rbx
  popq %rbp
  retq
.p2align 4
gocc_start_stack:
  .cfi_startproc
  .cfi_undefined %rip # a backtrace ends here
  gocc_suspend
  xorl %ebp, %ebp
  movq %rcx, %rdi
  callq *%rdx
  ud2
  .cfi_endproc
)");

int guarded_stacks;

// Each guard page is a mapping of its own, and Linux allows a process only so many.
COLD static void guard_stack(Block *b, unsigned rank) {
  const int most_guards = 8192, no_access = 0;
  if (__atomic_add_fetch(&guarded_stacks, 1, __ATOMIC_RELAXED) <= most_guards)
    mprotect(b->stacks + rank * STACK_SIZE, 16 * PAGE, no_access);
  b->lanes[rank].has_guard = true;
}
