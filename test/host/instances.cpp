// A variable that some code uses is initialized, whether or not that code is emitted.
#include <cstdio>
#include <thread>

#include "Inputs/plugin.h"

int say(const char *what) { return std::printf("%s\n", what); }

template <class T> struct Inline {
  static inline int id = say("inline member");
};
template <class T> struct Outside {
  static int id;
};
template <class T> int Outside<T>::id = say("member defined outside");
template <class T> int variable = say("variable template");
template <class T> struct Unused {
  static inline int id = say("never: no use");
};

inline void never_called() { (void)Inline<int>::id; }
static void never_called_either() { (void)&Outside<int>::id, (void)sizeof(Unused<int>::id); }
template <class T> void helper() { (void)variable<T>; }
inline void through_a_template() { helper<int>(); }
inline void discarded() {
  if constexpr (false) (void)&Unused<long>::id;
}

template <class T> struct Member {
  static inline int id = say("used by an implicit constructor");
  int copy = id;
};
struct Holder {
  Member<int> member;
};
inline void holds_one() { Holder holder; }

template <class T> struct Virtual {
  static inline int id = say("used by a virtual function");
  virtual int get() { return id; }
};
inline void makes_one() { Virtual<int> v; }

struct Noisy {
  const char *name;
  ~Noisy() { say(name); }
  static void nothing() {}
};
template <class T> struct Destroyed {
  static inline Noisy object{"destroyed"};
};
inline void names_it() { (void)Destroyed<int>::object; }

thread_local int per_thread = say("thread_local");
thread_local Noisy guard{"end of thread"};

int main() {
  std::printf("main, with %d plugin\n", plugins);
  std::thread([] { (void)per_thread; }).join();
  std::thread([] { guard.nothing(); }).join();
  std::thread([] { say("a thread that names none"); }).join();
}
