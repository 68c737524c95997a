// printf in a kernel. As on a GPU, the text waits until the host synchronizes. It then comes in the order of the
// blocks.
struct Text {
  char *bytes;
  size_t size, capacity;

  char *room(size_t more) {
    if (size + more > capacity) bytes = (char *)required(realloc(bytes, capacity = 2 * (size + more)));
    return bytes + size;
  }
  void add(const void *text, size_t count) {
    __builtin_memcpy(room(count + 1), text, count);
    size += count;
  }
  template <class T> void format(const char *conversion, T value) {
    int count = snprintf(nullptr, 0, conversion, value);
    if (count > 0) {
      snprintf(room(count + 1), count + 1, conversion, value);
      size += count;
    }
  }
};

struct Printout {
  u64 launch, block;
  Text text;
};

static Mutex output_mutex;
static Text printouts; // an array of pointers

// NVIDIA's arguments lie each at its own alignment, and AMD's have 8 bytes each.
struct Arguments {
  const char *next;
  bool is_amd;
  int count;

  template <class T> T take() {
    size_t size = is_amd ? 8 : sizeof(T);
    next = (const char *)round_up((size_t)next, size) + size;
    count++;
    return *(const T *)(next - size);
  }
};

// Formats the conversion that starts after a percent sign, and returns its end.
static const char *format_one(Text &out, const char *format, Arguments &arguments) {
  char conversion[80] = "%";
  size_t n = 1;
  bool is_long = false;
  const char *p = format;
  for (; *p && strchr("-+ #0123456789.*hlLzjt", *p) && n < sizeof conversion - 16; p++) {
    if (*p == '*') {
      int number = arguments.take<int>();
      if (number < 0 && p[-1] == '.') n--;
      else n += snprintf(conversion + n, 12, "%d", number);
    } else if (strchr("lLzjt", *p)) {
      is_long = true;
    } else {
      conversion[n++] = *p;
    }
  }
  bool is_integer = *p && strchr("diouxX", *p);
  if (is_integer && is_long) conversion[n++] = 'l';
  conversion[n++] = *p;
  conversion[n] = 0;
  if (is_integer && is_long) out.format(conversion, arguments.take<long>());
  else if (is_integer || *p == 'c') out.format(conversion, arguments.take<int>());
  else if (*p == 's' || *p == 'p') out.format(conversion, arguments.take<const char *>());
  else if (*p && strchr("fFeEgGaA", *p)) out.format(conversion, arguments.take<double>());
  else if (*p == '%') out.add("%", 1);
  else {
    out.add(format - 1, p - format + 1);
    return p;
  }
  return p + 1;
}

static void format_all(Text &out, const char *format, Arguments &arguments) {
  while (const char *percent = strchr(format, '%')) {
    out.add(format, percent - format);
    format = format_one(out, percent + 1, arguments);
  }
  out.add(format, strlen(format));
}

// Returns what the vendor's printf does: NVIDIA's counts the arguments, and AMD's the characters.
COLD static int print(Block *b, const char *format, const void *values) {
  if (!format) return -1;
  Printout *p = b->printout;
  if (!p) {
    p = b->printout = make<Printout>();
    p->launch = b->launch->number;
    p->block = b->number;
  }
  size_t before = p->text.size;
  Arguments arguments = {(const char *)values, b->launch->program->chip.is_amd, 0};
  format_all(p->text, format, arguments);
  return arguments.is_amd ? p->text.size - before : arguments.count;
}

COLD static void finish_printing(Block *b) {
  Locked locked(output_mutex);
  if (b->printout) printouts.add(&b->printout, sizeof b->printout);
  b->printout = nullptr;
}

static void flush_output() {
  Locked locked(output_mutex);
  Printout **all = (Printout **)printouts.bytes;
  size_t count = printouts.size / sizeof *all;
  if (count == 0) return;
  qsort(all, count, sizeof *all, [](const void *left, const void *right) {
    const Printout *a = *(Printout *const *)left, *b = *(Printout *const *)right;
    if (a->launch != b->launch) return a->launch < b->launch ? -1 : 1;
    return a->block < b->block ? -1 : int(a->block > b->block);
  });
  for (size_t i = 0; i < count; i++) {
    fwrite(all[i]->text.bytes, 1, all[i]->text.size, stdout);
    free(all[i]->text.bytes);
    free(all[i]);
  }
  printouts.size = 0;
  fflush(stdout); // a program in Go or Python does not write through it, and may end without the C library
}
