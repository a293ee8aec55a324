// A Lua interpreter that lives in one block of memory. Copying that block back before each call
// undoes all that the last call did, and the block's size is the budget of memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <lua.hpp>
#include <memory>
#include <optional>
#include <span>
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
    /// Of Lua's stack.
    static constexpr int kFirstFreeSlot = 2;

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// For pushing a function and its arguments. No limit applies, so keep them small.
    lua_State* lua() const { return lua_; }
    /// Calls what was pushed on a fresh budget, and leaves its results on the stack. It can find
    /// `host` with `hostOf`.
    std::optional<ScriptFault> call(int arguments, void* host);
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
    static constexpr std::size_t kRecycledSizes = 16;
    /// For what is pushed between calls, when an error could not be caught. The most that a small
    /// argument can take is a doubling of Lua's table of strings.
    static constexpr std::size_t kReserve = 3 * kLargestScriptBlock;
    static constexpr std::size_t kSize = kScriptMemory + kReserve;

    struct FreeBlock {
        FreeBlock* next;
    };
    /// Strings are taken from the end of the memory, and all else from its start.
    struct Heap {
        std::size_t used = 0;
        std::size_t firstString = kSize;
        /// The rest of the last large block to be freed.
        std::span<std::byte> spare;
        std::array<FreeBlock*, kRecycledSizes> freed{};  ///< By size, in units of the alignment.
    };
    struct Snapshot {
        Heap heap;
        std::vector<std::byte> objects;
        std::vector<std::byte> strings;
    };

    static std::size_t unitsFor(std::size_t size) { return (size + kAlignment - 1) / kAlignment; }
    static void* reallocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void countSteps(lua_State* lua, lua_Debug* where);
    static int noteLine(lua_State* lua);
    bool hasRoomFor(std::size_t size);
    void* allocateString(std::size_t size);
    void* allocate(std::size_t size);
    void release(void* block, std::size_t size);
    void noteCurrentLine();
    ScriptFault takeFault();

    std::unique_ptr<std::byte[]> memory_;
    Heap heap_;
    Snapshot snapshot_;
    /// Lua writes to an old string only when it resizes its table of them, or collects garbage
    /// for want of memory. Until then they need no restoring, which saves a third of the copy.
    bool stringsMayHaveChanged_ = false;

    lua_State* lua_ = nullptr;
    void* host_ = nullptr;  ///< Null between calls.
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
