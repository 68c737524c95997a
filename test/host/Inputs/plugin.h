#pragma GCC system_header
inline int plugins;
template <class T> struct Plugin {
  static inline int known = ++plugins;
  Plugin() { (void)known; }
};
struct Blur : Plugin<Blur> {
  Blur() {}
};
