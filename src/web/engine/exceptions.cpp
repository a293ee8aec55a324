// This C++ library cannot unwind. The page is handed only valid rules, so a throw is a fault in
// Minolab: it traps, and the page reports that.
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* __cxa_allocate_exception(std::size_t /*size*/) {
    std::abort();
}

extern "C" void __cxa_throw(void* /*exception*/, void* /*type*/, void (* /*destroy*/)(void*)) {
    std::abort();
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
