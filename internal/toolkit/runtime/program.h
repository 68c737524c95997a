// What gocc tells the runtime about the device code. tables.go writes these tables.
struct Block;
struct Lane;
struct Launch;
struct Step;

template <class Row> struct Table {
  const Row *rows;
  size_t count;
  const Row *begin() const { return rows; }
  const Row *end() const { return rows + count; }
};

struct Parameter {
  size_t offset, size;
};

enum RowForm : size_t { PLAIN_ROWS, GUARDED_ROWS, STRIDED_ROWS }; // as in rows.go

struct Kernel {
  const char *symbol;
  long unit;
  const char *name;
  Lane *(*run)(Block *, const char *arguments); // see hook_run_threads
  bool (*run_blocks)(Block *);                  // see hook_run_blocks
  Table<Parameter> parameters;
  Table<size_t> shared; // the numbers of its variables among the program's, with dynamic shared memory
  size_t arguments_size, static_shared;
  size_t max_threads; // from its launch bounds, or 0
  size_t waits;       // whether a thread may have to wait for another
  size_t flushes;     // whether the processor is to flush denormals; see denormals.go
  RowForm form;
  // The next four are 0 unless it runs in lockstep.
  Table<Step> steps;
  size_t slots_size;
  size_t may_pause; // a step may
  size_t converges; // lanes wait for those that have come the same way
  size_t cluster[3]; // from __cluster_dims__, or 0
  size_t required_block[3]; // from .reqntid, or 0
  size_t max_cluster;       // from .maxclusterrank, or 0
  size_t needs_cluster;     // from .explicitcluster
  const void *handle; // by which device code knows it, or null
};

struct Variable {
  const char *symbol;
  long unit; // or -1 if all of them share it
  const char *name;
  char *address;
  size_t is_constant; // it is __constant__
  size_t is_host_visible, is_zero, is_managed;
  size_t size;
};

struct SharedVariable {
  const char *name;
  size_t offset;
  size_t packed_offset; // what the offset is without the gaps of --check
  size_t size;
};

struct Tables {
  Table<Kernel> kernels;
  Table<Variable> variables;
  Table<SharedVariable> shared; // the last stands for dynamic shared memory
  // These are null if no kernel waits.
  bool (*give_up_converging)(Block *);
  void (*report_deadlock)(Block *);
};

// Device code that has been linked together, with the part of the runtime that was compiled for it.
struct Program {
  const char *runtime_id; // this comes first in every release
  Chip chip;
  bool is_checked;
  const Tables *tables;
  void (*prepare_block)(Block *);
};

// The device code of one source file. Its host's code refers to this, and so the linker brings the program in.
struct Unit {
  long key; // or -1 for a module, which is all of its program
  const Program *program;

  bool has(long owner) const { return key == owner || key == -1 || owner == -1; }
};
