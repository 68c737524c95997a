// DEFINE: %{check} = not %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -default-device -fsyntax-only %s
// RUN: %{check} -DCLASSES 2>&1 | FileCheck %s --check-prefix=DEPTH
// RUN: %{check} -DFUNCTIONS 2>&1 | FileCheck %s --check-prefix=DEPTH
// RUN: %{check} -DSTEPS 2>&1 | FileCheck %s --check-prefix=STEPS
// RUN: %{check} -DCHAIN 2>&1 | FileCheck %s --check-prefix=CHAIN

// DEPTH: error: recursive template instantiation {{.*}} -ftemplate-depth=N
#ifdef CLASSES
template <int N> struct Deep : Deep<N + 1> {};
Deep<0> deep;
#endif
#ifdef FUNCTIONS
template <class T> struct Left;
template <class T> struct Right;
template <class T> void fork() { fork<Left<T>>(); fork<Right<T>>(); }
void start() { fork<int>(); }
#endif

// STEPS: -fconstexpr-steps=N
#ifdef STEPS
constexpr int forever() { for (;;) {} }
constexpr int value = forever();
#endif

#ifdef CHAIN
// CHAIN: runaway.cu:[[@LINE+1]]:{{.*}} error: member reference base type 'int'
template <class T> void inner(T x) { x.field; }
// CHAIN: runaway.cu:[[@LINE+1]]:{{.*}} note: in instantiation of 'inner<int>'
template <class T> void outer(T x) { inner(x); }
// CHAIN: runaway.cu:[[@LINE+1]]:{{.*}} note: in instantiation of 'outer<int>'
void start() { outer(1); }
#endif
