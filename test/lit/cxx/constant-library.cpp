// The library's containers in constant expressions, also where libstdc++ begins a lifetime as only GCC allows.
// RUN: %gocc -std=c++20 -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note %s
// REQUIRES: libstdc++

#include <bit>
#include <memory>
#include <optional>
#include <source_location>
#include <string>
#include <typeinfo>
#include <variant>
#include <vector>

constexpr int grown() {
  std::vector<int> numbers{7};
  numbers.resize(30);
  std::vector<std::string> words{"a", std::string(40, 'b')};
  words.push_back(words[0] + "c");
  std::variant<int, std::string, double> any = 1.5;
  any = std::move(words.back());
  std::optional<std::string> maybe;
  maybe.emplace(std::get<1>(any));
  return numbers[0] + numbers[29] + maybe->size();
}
static_assert(grown() == 9);

constexpr int reused() {
  struct Counted {
    int *count;
    constexpr ~Counted() { ++*count; }
  };
  int count = 0;
  std::allocator<Counted> allocator;
  Counted *storage = allocator.allocate(1);
  std::destroy_at(std::construct_at(storage, &count));
  allocator.deallocate(storage, 1);
  return count;
}
static_assert(reused() == 1);

// The program's own code is held to the rules.
constexpr int beyondSize() {
  std::vector<int> numbers;
  numbers.reserve(2);
  return *numbers.data() = 1;
}
static_assert(beyondSize()); // expected-error {{not a constant}}

static_assert(std::bit_cast<unsigned>(1.0f) == 0x3f800000);
static_assert(std::source_location::current().line() == __LINE__);

struct Shape { virtual void draw(); };
extern Shape shape;
static_assert(&typeid(shape) == &typeid(Shape));
