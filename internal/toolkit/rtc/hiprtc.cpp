// The functions of libhiprtc. Their types are those of hip/hiprtc.h, but for the names.
constexpr unsigned LINKING = 100;

API const char *hiprtcGetErrorString(unsigned status) {
  if (status <= INTERNAL_ERROR) return STATUS_NAMES[status];
  return status == LINKING ? "HIPRTC_ERROR_LINKING" : "Invalid HIPRTC error code";
}

// This is the version of the interface, and not HIP's.
API Status hiprtcVersion(int *major, int *minor) {
  if (!major || !minor) return INVALID_INPUT;
  *major = 9;
  *minor = 0;
  return SUCCESS;
}

API Status hiprtcCreateProgram(Program **out, const char *text, const char *name, int count, const char *const *headers,
                               const char *const *header_names) {
  return create(out, text, name, count, headers, header_names);
}
API Status hiprtcDestroyProgram(Program **p) { return destroy(p); }
API Status hiprtcAddNameExpression(Program *p, const char *expression) { return add_expression(p, expression); }
API Status hiprtcCompileProgram(Program *p, int count, const char *const *options) {
  return compile(p, "hiprtc", count, options);
}
API Status hiprtcGetLoweredName(Program *p, const char *expression, const char **out) {
  return find_lowered_name(p, expression, out);
}

// Programs take a size other than 0 to mean that there is a log, and give it just so much room. So its last line break
// makes way for the zero.
API Status hiprtcGetProgramLogSize(Program *p, size_t *out) { return give_size(p, &Program::log, BYTES, out); }
API Status hiprtcGetProgramLog(Program *p, char *out) {
  const Status status = give(p, &Program::log, BYTES, out);
  if (status == SUCCESS && p->log.size > 0) out[p->log.size - 1] = 0;
  return status;
}

API Status hiprtcGetCodeSize(Program *p, size_t *out) { return give_size(p, &Program::binary, BYTES, out); }
API Status hiprtcGetCode(Program *p, char *out) { return give(p, &Program::binary, BYTES, out); }

// There is bitcode only with -fgpu-rdc.
API Status hiprtcGetBitcodeSize(Program *p, size_t *out) {
  return p && p->code.size == 0 ? INVALID_PROGRAM : give_size(p, &Program::code, BYTES, out);
}
API Status hiprtcGetBitcode(Program *p, char *out) {
  return p && p->code.size == 0 ? INVALID_PROGRAM : give(p, &Program::code, BYTES, out);
}

// A link is a program whose headers are its inputs. Its options are hints, or ask for logs that AMD's never fills.
API Status hiprtcLinkCreate(unsigned count, const void *options, void **values, Program **out) {
  if (!out || (count > 0 && !(options && values))) return INVALID_INPUT;
  return create(out, "", nullptr, 0, nullptr, nullptr);
}

API Status hiprtcLinkDestroy(Program *link) { return link ? destroy(&link) : INVALID_INPUT; }

API Status hiprtcLinkAddData(Program *link, int kind, const char *image, size_t size, const char *name, unsigned,
                             const void *, void **) {
  const int bitcode = 100;
  if (!link || !image || size == 0 || kind != bitcode) return INVALID_INPUT;
  link->headers.add(name ? name : "");
  link->headers.add(Span{image, size});
  return link->headers.has_failed ? OUT_OF_MEMORY : SUCCESS;
}

API Status hiprtcLinkAddFile(Program *link, int kind, const char *path, unsigned count, const void *options,
                             void **values) {
  FILE *file = path ? fopen(path, "rbe") : nullptr;
  if (!file) return INVALID_INPUT;
  Buffer image;
  char piece[4096];
  while (size_t size = fread(piece, 1, sizeof piece, file)) image.append({piece, size});
  fclose(file);
  if (image.has_failed) return OUT_OF_MEMORY;
  return hiprtcLinkAddData(link, kind, image.data, image.size, path, count, options, values);
}

// There is no call that gives the log of a link.
API unsigned hiprtcLinkComplete(Program *link, const void **code, size_t *size) {
  if (!link || !code || !size) return INVALID_INPUT;
  if (run(link, "hiprtc-link", {}) != SUCCESS) {
    fwrite(link->log.data, 1, link->log.size, stderr);
    return LINKING;
  }
  *code = link->binary.data;
  *size = link->binary.size;
  return SUCCESS;
}
