// libstdc++'s ranges, whose overloads are chosen by subsumption and whose members come and go with their constraints.
#include <cstdio>
#include <forward_list>
#include <ranges>
#include <span>
#include <string_view>

namespace views = std::views;

void show(const char *title, std::ranges::input_range auto &&numbers) {
  std::printf("%s:", title);
  for (int number : numbers) std::printf(" %d", number);
  if constexpr (requires { numbers.size(); }) std::printf(" (%d)", int(numbers.size()));
  std::printf("\n");
}

const char *reach(std::ranges::forward_range auto &&) { return "forward"; }
const char *reach(std::ranges::bidirectional_range auto &&) { return "bidirectional"; }
const char *reach(std::ranges::contiguous_range auto &&) { return "contiguous"; }

int main() {
  int values[] = {5, 3, 8, 1, 9, 2};
  auto odd = views::filter([](int i) { return i % 2 != 0; });
  auto squared = views::transform([](int i) { return i * i; });
  show("pipe", values | (odd | squared));
  show("endless", views::iota(1) | odd | views::take(4));
  show("reversed", std::span(values).subspan<1, 3>() | views::reverse);
  show("joined", views::iota(0, 4) | views::transform([](int i) { return views::iota(0, i); }) | views::join);
  for (auto word : std::string_view("one two") | views::split(' ')) show("word", word);
  std::printf("%s %s %s\n", reach(std::forward_list<int>()), reach(values | odd), reach(values));
}
