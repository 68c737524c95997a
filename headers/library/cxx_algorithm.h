// The parts of <algorithm> that are one short loop. All are constexpr, so the device has them too.
#define CXX_EXTREME_ELEMENT(name, replaces) namespace std { \
  template <class It, class Less = __gocc_less> constexpr It name(It first, It last, Less less = Less()) { \
    It best = first; \
    for (; first != last; ++first) if (replaces) best = first; \
    return best; \
  } }
#define CXX_BOUND(name, goes_before) namespace std { \
  template <class It, class T, class Less = __gocc_less> constexpr It name(It first, It last, const T &value, Less less = Less()) { \
    while (first != last) { \
      It middle = first + (last - first) / 2; \
      if (goes_before) first = middle + 1; else last = middle; \
    } \
    return first; \
  } }

CXX_EXTREME_ELEMENT(min_element, less(*first, *best))

CXX_EXTREME_ELEMENT(max_element, less(*best, *first))

CXX_BOUND(lower_bound, less(*middle, value))

CXX_BOUND(upper_bound, !less(value, *middle))

namespace std {
template <class It, class T, class Less = __gocc_less> constexpr bool binary_search(It first, It last, const T &value, Less less = Less()) {
  first = std::lower_bound(first, last, value, less);
  return first != last && !less(value, *first);
}
}

namespace std {
template <class T, class Less = __gocc_less> constexpr pair<const T &, const T &> minmax(const T &a, const T &b, Less less = Less()) {
  return less(b, a) ? pair<const T &, const T &>(b, a) : pair<const T &, const T &>(a, b);
}
}

namespace std {
template <class T, class Less = __gocc_less> constexpr const T &clamp(const T &x, const T &low, const T &high, Less less = Less()) {
  return less(x, low) ? low : less(high, x) ? high : x;
}
}

namespace std {
template <class It, class F> constexpr F for_each(It first, It last, F f) {
  for (; first != last; ++first) f(*first);
  return f;
}
}

namespace std {
template <class It, class T> constexpr It find(It first, It last, const T &value) {
  while (first != last && !(*first == value)) ++first;
  return first;
}
}

namespace std {
template <class It, class Test> constexpr It find_if(It first, It last, Test test) {
  while (first != last && !test(*first)) ++first;
  return first;
}
}

namespace std {
template <class It, class Test> constexpr bool all_of(It first, It last, Test test) {
  while (first != last && test(*first)) ++first;
  return first == last;
}
}

namespace std {
template <class It, class Test> constexpr bool any_of(It first, It last, Test test) {
  return std::find_if(first, last, test) != last;
}
}

namespace std {
template <class It, class Test> constexpr bool none_of(It first, It last, Test test) {
  return std::find_if(first, last, test) == last;
}
}

namespace std {
template <class It, class T> constexpr ptrdiff_t count(It first, It last, const T &value) {
  ptrdiff_t n = 0;
  for (; first != last; ++first) if (*first == value) n++;
  return n;
}
}

namespace std {
template <class It, class Test> constexpr ptrdiff_t count_if(It first, It last, Test test) {
  ptrdiff_t n = 0;
  for (; first != last; ++first) if (test(*first)) n++;
  return n;
}
}

namespace std {
template <class It, class Other> constexpr bool equal(It first, It last, Other other) {
  for (; first != last; ++first, ++other) if (!(*first == *other)) return false;
  return true;
}
}

namespace std {
template <class It, class Out> constexpr Out copy(It first, It last, Out out) {
  for (; first != last; ++first, ++out) *out = *first;
  return out;
}
}

namespace std {
template <class It, class Size, class Out> constexpr Out copy_n(It first, Size n, Out out) {
  for (; n > 0; --n, ++first, ++out) *out = *first;
  return out;
}
}

namespace std {
template <class It, class T> constexpr void fill(It first, It last, const T &value) {
  for (; first != last; ++first) *first = value;
}
}

namespace std {
template <class It, class Size, class T> constexpr It fill_n(It first, Size n, const T &value) {
  for (; n > 0; --n, ++first) *first = value;
  return first;
}
}

namespace std {
template <class It, class F> constexpr void generate(It first, It last, F f) {
  for (; first != last; ++first) *first = f();
}
}

namespace std {
template <class It, class Out, class F> constexpr Out transform(It first, It last, Out out, F f) {
  for (; first != last; ++first, ++out) *out = f(*first);
  return out;
}
template <class It, class Other, class Out, class F> constexpr Out transform(It first, It last, Other other, Out out, F f) {
  for (; first != last; ++first, ++other, ++out) *out = f(*first, *other);
  return out;
}
}

namespace std {
template <class It> constexpr void reverse(It first, It last) {
  for (; first != last && first != --last; ++first) swap(*first, *last);
}
}
