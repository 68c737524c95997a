// What NVRTC and HIPRTC have in common: a program, its compilation, and what can be asked of the result.

// Both vendors have these numbers.
enum Status {
  SUCCESS,
  OUT_OF_MEMORY,
  INVALID_INPUT = 3,
  INVALID_PROGRAM,
  INVALID_OPTION,
  COMPILATION,
  NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8,
  NO_LOWERED_NAMES_BEFORE_COMPILATION,
  NAME_EXPRESSION_NOT_VALID,
  INTERNAL_ERROR,
  CANCELLED = 16
};

static const char *const STATUS_NAMES[] = {
    PREFIX "_SUCCESS",
    PREFIX "_ERROR_OUT_OF_MEMORY",
    PREFIX "_ERROR_PROGRAM_CREATION_FAILURE",
    PREFIX "_ERROR_INVALID_INPUT",
    PREFIX "_ERROR_INVALID_PROGRAM",
    PREFIX "_ERROR_INVALID_OPTION",
    PREFIX "_ERROR_COMPILATION",
    PREFIX "_ERROR_BUILTIN_OPERATION_FAILURE",
    PREFIX "_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION",
    PREFIX "_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION",
    PREFIX "_ERROR_NAME_EXPRESSION_NOT_VALID",
    PREFIX "_ERROR_INTERNAL_ERROR",
};

struct Program {
  Buffer source;      // its name and its text
  Buffer headers;     // likewise, of each
  Buffer expressions; // that name kernels and variables
  Canceller canceller = {};

  // Of the latest compilation. The spans lie in the reply.
  Buffer reply;
  bool is_compiled = false;
  Span log = {}, code = {}, binary = {};
  Span lowered_names = {}; // each has its terminating zero
};

template <class T> static T *make() {
  void *memory = malloc(sizeof(T));
  return memory ? new (memory) T : nullptr;
}

template <class T> static void unmake(T *object) {
  object->~T();
  free(object);
}

static Status create(Program **out, const char *text, const char *name, int count, const char *const *headers,
                     const char *const *header_names) {
  if (!out) return INVALID_PROGRAM;
  if (!text || count < 0 || (count > 0 && !(headers && header_names))) return INVALID_INPUT;
  for (int i = 0; i < count; i++)
    if (!headers[i] || !header_names[i]) return INVALID_INPUT;
  Program *p = make<Program>();
  if (!p) return OUT_OF_MEMORY;
  p->source.add(name && *name ? name : "default_program");
  p->source.add(text);
  for (int i = 0; i < count; i++) {
    p->headers.add(header_names[i]);
    p->headers.add(headers[i]);
  }
  if (p->source.has_failed || p->headers.has_failed) {
    unmake(p);
    return OUT_OF_MEMORY;
  }
  *out = p;
  return SUCCESS;
}

static Status destroy(Program **p) {
  if (!p || !*p) return INVALID_PROGRAM;
  unmake(*p);
  *p = nullptr;
  return SUCCESS;
}

static Status add_expression(Program *p, const char *expression) {
  if (!p) return INVALID_PROGRAM;
  if (!expression) return INVALID_INPUT;
  if (p->is_compiled) return NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
  p->expressions.add(expression);
  return p->expressions.has_failed ? OUT_OF_MEMORY : SUCCESS;
}

static Status fail(Program *p, int error) {
  if (error == ENOMEM) return OUT_OF_MEMORY;
  if (error == ECANCELED) return CANCELLED;
  p->reply.size = 0;
  p->reply.append(span_of(error == EPIPE ? "gocc: error: no answer from " : "gocc: error: cannot start "));
  p->reply.append(span_of(COMPILER_PATH ": "));
  p->reply.append(span_of(strerror(error)));
  p->reply.append(span_of("\n"));
  p->log = p->reply.all();
  return INTERNAL_ERROR;
}

// Has gocc do a job, and keeps what comes of it.
static Status run(Program *p, const char *job, const Buffer &options) {
  p->is_compiled = false;
  p->log = p->code = p->binary = p->lowered_names = {};
  p->reply.size = 0;

  Buffer head, lists;
  head.add(job);
  char *folder = getcwd(nullptr, 0);
  head.add(folder ? folder : "/");
  free(folder);
  lists.add(head);
  lists.add(p->source);
  lists.add(p->headers);
  lists.add(p->expressions);
  lists.add(options);
  if (int error = ask_compiler(lists, p->reply, p->canceller)) return fail(p, error);

  Span reply = p->reply.all();
  Span outputs = reply.take();
  const Span status = outputs.take();
  if (status.size != 1) return fail(p, EPIPE);
  p->log = outputs.take();
  p->code = outputs.take();
  p->binary = outputs.take();
  p->lowered_names = reply.take();
  p->is_compiled = *status.data == SUCCESS;
  return (Status)*status.data;
}

static Status compile(Program *p, const char *job, int count, const char *const *words) {
  if (!p) return INVALID_PROGRAM;
  if (count < 0) return INVALID_INPUT;
  Buffer options;
  for (int i = 0; i < count; i++) {
    if (!words || !words[i]) return INVALID_OPTION;
    options.add(words[i]);
  }
  return run(p, job, options);
}

static Status find_lowered_name(const Program *p, const char *expression, const char **out) {
  if (!p) return INVALID_PROGRAM;
  if (!expression || !out) return INVALID_INPUT;
  if (!p->is_compiled) return NO_LOWERED_NAMES_BEFORE_COMPILATION;
  const size_t length = strlen(expression);
  for (Span rest = p->expressions.all(), names = p->lowered_names; rest.size > 0;) {
    const Span added = rest.take(), name = names.take();
    if (added.size != length || memcmp(added.data, expression, length) != 0) continue;
    *out = name.data;
    return SUCCESS;
  }
  return NAME_EXPRESSION_NOT_VALID;
}

// Text is given with a zero at its end, even if it is empty.
enum Form { BYTES, TEXT };

static Status give_size(const Program *p, Span Program::*part, Form form, size_t *out) {
  if (!p) return INVALID_PROGRAM;
  if (!out) return INVALID_INPUT;
  *out = (p->*part).size + (form == TEXT);
  return SUCCESS;
}

static Status give(const Program *p, Span Program::*part, Form form, char *out) {
  if (!p) return INVALID_PROGRAM;
  if (!out) return INVALID_INPUT;
  const Span bytes = p->*part;
  if (bytes.size > 0) memcpy(out, bytes.data, bytes.size);
  if (form == TEXT) out[bytes.size] = 0;
  return SUCCESS;
}
