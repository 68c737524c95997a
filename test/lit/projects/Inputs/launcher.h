// A library on -isystem, whose functions are otherwise checked only when the device needs them.
template <int N> __global__ void library() {}
template <int N> int start() { library<N><<<1, 1>>>(); return N; }
inline void unused() { library<1><<<1, 1>>>(); }
inline void used() { start<2>(); }
void emitted() { start<3>(); }
struct Functor {
  template <class T> void operator()(T) const { start<4>(); }
};
