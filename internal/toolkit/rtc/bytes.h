// Buffers, and the form of the messages between the library and gocc. internal/driver/rtc/message.go has the other side.
//
// A message is a string that holds lists, and a list one that holds strings. A string is its length in 8 bytes, and then
// its bytes.

// Some bytes of a buffer.
struct Span {
  const char *data;
  size_t size;

  // Removes the first of the strings that it holds, and returns that. There is none if the message is damaged.
  Span take() {
    uint64_t length;
    if (size < sizeof length) return {};
    memcpy(&length, data, sizeof length);
    if (length > size - sizeof length) return {};
    const Span first = {data + sizeof length, length};
    data += sizeof length + length;
    size -= sizeof length + length;
    return first;
  }
};

static Span span_of(const char *text) { return {text, strlen(text)}; }

// Once memory has run out it stays as it is, and says so. The library uses nothing of libstdc++, and never throws.
struct Buffer {
  char *data = nullptr;
  size_t size = 0, capacity = 0;
  bool has_failed = false;

  Buffer() = default;
  Buffer(const Buffer &) = delete;
  ~Buffer() { free(data); }

  Span all() const { return {data, size}; }

  // Returns the new bytes, or null.
  char *grow(size_t more) {
    if (more > SIZE_MAX / 4) has_failed = true;
    if (!has_failed && size + more >= capacity) {
      char *larger = (char *)realloc(data, 2 * (size + more) + 1);
      has_failed = !larger;
      if (larger) {
        data = larger;
        capacity = 2 * (size + more) + 1;
      }
    }
    if (has_failed) return nullptr;
    size += more;
    return data + size - more;
  }

  void append(Span bytes) {
    char *room = grow(bytes.size);
    if (room && bytes.size > 0) memcpy(room, bytes.data, bytes.size);
  }

  void add(Span string) {
    const uint64_t length = string.size;
    append({(const char *)&length, sizeof length});
    append(string);
  }
  void add(const char *text) { add(span_of(text)); }
  void add(const Buffer &list) {
    has_failed |= list.has_failed;
    add(list.all());
  }
};
