// What the compiler calls, and this C++ library lacks.
#include <cstdlib>

// It cannot unwind. The page is handed only valid rules, so a throw is a fault in Minolab: it
// traps, and the page reports that.
extern "C" void* __cxa_allocate_exception(std::size_t /*size*/) {
    std::abort();
}

extern "C" void __cxa_throw(void* /*exception*/, void* /*type*/, void (* /*destroy*/)(void*)) {
    std::abort();
}

// The only thread lasts as long as the page.
extern "C" int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/,
                                   void* /*module*/) {
    return 0;
}
