// RUN: %gocc -S -emit-llvm %s -o - | FileCheck %s

template <unsigned N> struct Size;
template <class T> char second(T, _Complex float);
template <class T> void take(Size<sizeof(second(T(), 2.0fi))> *);

// CHECK: @_Z4takeIiEvP4SizeIXszcl6secondcvT__ELCf00000000_40000000EEEE(
void use() { take<int>(nullptr); }
