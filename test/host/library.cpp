// The system's C++ library.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Shouting : std::streambuf {
  int overflow(int c) override { return std::cout.put(static_cast<char>(std::toupper(c))), c; }
};
struct Stream : std::ostream {
  Shouting buffer;
  Stream() : std::ostream(&buffer) {}
};
struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
};
struct alignas(256) Square : Shape {
  double side;
  Square(double side) : side(side) {}
  double area() const override { return side * side; }
};

int main() {
  std::vector<std::string> words{"pear", "fig", "a word that is too long to stay inside its string"};
  std::sort(words.begin(), words.end());
  std::map<std::string, std::size_t> lengths;
  std::unordered_map<std::size_t, std::string> back;
  for (auto &word : words) back[lengths[word] = word.size()] = word;
  for (auto &[word, length] : lengths) std::cout << std::setw(6) << word << ' ' << back.at(length).substr(0, 2) << '\n';

  std::istringstream in("12 2.5");
  int whole;
  double part;
  in >> whole >> part;
  Stream() << "sum " << std::to_string(whole) << std::fixed << std::setprecision(2) << std::sqrt(part) << std::endl;

  std::unique_ptr<Shape> shape = std::make_unique<Square>(3);
  auto shared = std::make_shared<Square>(4);
  std::cout << shape->area() + shared->area() << ' ' << reinterpret_cast<std::size_t>(shape.get()) % 256 << '\n';

  std::mt19937 random(1);
  std::vector<double> samples(5);
  std::generate(samples.begin(), samples.end(), [&] { return std::uniform_real_distribution<double>(0, 1)(random); });
  std::function<double()> total = [&] { return std::accumulate(samples.begin(), samples.end(), 0.); };
  std::variant<int, std::string> either = "text";
  std::visit([&](auto &value) { std::cout << value << ' ' << total() << ' ' << std::optional<int>().value_or(7) << '\n'; }, either);

  std::mutex mutex;
  std::lock_guard<std::mutex> lock(mutex);
  std::atomic<long> count{std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::seconds(2)).count()};
  std::cout << ++count << std::endl;
}
