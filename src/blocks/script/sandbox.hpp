// A Lua interpreter that lives in one block of memory. Copying that block back before each call
// undoes all that the last call did, and the block's size is the budget of memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <lua.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minolab::blocks {

inline constexpr std::int64_t kScriptSteps = 500'000;
inline constexpr std::size_t kScriptMemory = std::size_t{2} << 20U;
/// These two bound the work of any one instruction.
inline constexpr std::size_t kLongestScriptText = 1000;
inline constexpr std::size_t kLargestScriptBlock = std::size_t{1} << 18U;

struct ScriptFault {
    int line = 0;
    std::string message;
};

/// Lua leaves a function by longjmp, so none that it calls may hold an object with a destructor
/// while it calls Lua.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// Calls `work` on a fresh budget. It can find `host` with `hostOf`.
    std::optional<ScriptFault> run(lua_CFunction work, void* host);
    template <class Host>
    static Host& hostOf(lua_State* lua) {
        return *static_cast<Host*>(of(lua).host_);
    }

    /// Pushes the function that `source` compiles to, or raises its fault. Bytecode is refused.
    void compile(std::string_view source);

    void takeSnapshot();
    void restoreSnapshot();

    /// For work that a library function does on the script's behalf. Raises a fault past the
    /// budget.
    void spend(std::int64_t steps);
    bool isOverBudget() const { return overrun_ != Overrun::None; }

private:
    enum class Overrun { None, Steps, Memory, Text };
    static constexpr std::size_t kAlignment = 16;
    static constexpr std::size_t kRecycledSizes = 32;

    struct FreeBlock {
        FreeBlock* next;
    };
    struct Heap {
        std::size_t used = 0;
        std::array<FreeBlock*, kRecycledSizes> freed{};  ///< By size, in units of the alignment.
    };

    static void* reallocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void countSteps(lua_State* lua, lua_Debug* where);
    static int noteLine(lua_State* lua);
    void* allocate(std::size_t size);
    void release(void* block, std::size_t size);
    void noteCurrentLine();
    ScriptFault takeFault();

    std::unique_ptr<std::byte[]> memory_;
    Heap heap_;
    std::vector<std::byte> snapshot_;
    Heap snapshotHeap_;

    lua_State* lua_ = nullptr;
    void* host_ = nullptr;
    std::int64_t stepsLeft_ = 0;
    Overrun overrun_ = Overrun::None;
    int faultLine_ = 0;
};

/// Fills the globals with the parts of Lua's library that are safe, and the same on every system.
void openSafeLibrary(lua_State* lua);

/// Together they make `^` give the same number on every system.
std::string withPortablePowers(std::string_view source);
void openPortablePowers(lua_State* lua);

}  // namespace minolab::blocks
