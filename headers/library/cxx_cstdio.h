// The names of <cstdio>.

namespace std { using ::FILE; }

namespace std { using ::fpos_t; }

namespace std { using ::fgetpos; }

namespace std { using ::fsetpos; }

namespace std { using ::fopen; }

namespace std { using ::freopen; }

namespace std { using ::tmpfile; }

namespace std { using ::fclose; }

namespace std { using ::fflush; }

namespace std { using ::setbuf; }

namespace std { using ::setvbuf; }

namespace std { using ::remove; }

namespace std { using ::rename; }

namespace std { using ::tmpnam; }

namespace std { using ::fprintf; }

namespace std { using ::sprintf; }

namespace std { using ::snprintf; }

namespace std { using ::scanf; }

namespace std { using ::fscanf; }

namespace std { using ::sscanf; }

namespace std { using ::vprintf; }

namespace std { using ::vfprintf; }

namespace std { using ::vsprintf; }

namespace std { using ::vsnprintf; }

namespace std { using ::vscanf; }

namespace std { using ::vfscanf; }

namespace std { using ::vsscanf; }

namespace std { using ::fgetc; }

namespace std { using ::getc; }

namespace std { using ::getchar; }

namespace std { using ::ungetc; }

namespace std { using ::fgets; }

namespace std { using ::fputc; }

namespace std { using ::putc; }

namespace std { using ::putchar; }

namespace std { using ::fputs; }

namespace std { using ::puts; }

namespace std { using ::fread; }

namespace std { using ::fwrite; }

namespace std { using ::fseek; }

namespace std { using ::ftell; }

namespace std { using ::rewind; }

namespace std { using ::feof; }

namespace std { using ::ferror; }

namespace std { using ::clearerr; }

namespace std { using ::perror; }

namespace std { using ::printf; }
