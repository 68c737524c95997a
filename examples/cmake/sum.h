#pragma once

#include <vector>

// Adds the values up on the GPU. Throws std::runtime_error if that fails.
long long sum(const std::vector<int> &values);
