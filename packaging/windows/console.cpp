// Linked into minolab-cli on Windows, so that its text is UTF-8 there too.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

class Utf8Console {
public:
    Utf8Console() {
        SetConsoleOutputCP(CP_UTF8);
        // As text, a piped picture or UTF-16 file would be altered.
        _setmode(_fileno(stdin), _O_BINARY);
    }
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(before_);
    }

private:
    UINT before_ = GetConsoleOutputCP();
};

const Utf8Console kConsole;

}  // namespace
