// An object that was compiled with --check may be linked without it. Its host's code then calls these; see host.cpp.
extern "C" void host_gocc_check_access(const char *, size_t, unsigned, const char *) {}
extern "C" void host_gocc_check_observe(const char *) {}
extern "C" void host_gocc_check_site(const char *) {}
