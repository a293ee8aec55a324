// Stands in for <setjmp.h>, which this C library lacks. Lua needs it only to leave a failed call,
// and a JavaScript exception does that as well: see src/web/page/engine.js.
#pragma once

typedef void (*ProtectedCall)(void* state, void* data);

__attribute__((import_module("page"), import_name("protect"))) void pageProtect(ProtectedCall call,
                                                                                void* state,
                                                                                void* data);
__attribute__((import_module("page"), import_name("unwind"), noreturn)) void pageUnwind(void);

__attribute__((export_name("runProtected"))) void runProtected(ProtectedCall call, void* state,
                                                               void* data) {
    call(state, data);
}

// `f` and `ud` are the arguments of luaD_rawrunprotected, the only user. That function has a
// frame of its own, so its return also puts back the stack pointer that the exception left.
#define LUAI_TRY(L, jump, action) pageProtect((ProtectedCall)f, L, ud)
#define LUAI_THROW(L, jump) pageUnwind()
#define luai_jmpbuf int
