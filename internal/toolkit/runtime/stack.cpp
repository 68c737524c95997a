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
.globl gocc_switch_stack, gocc_start_stack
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
  gocc_suspend
  xorl %ebp, %ebp
  movq %rcx, %rdi
  callq *%rdx
  ud2
)");
