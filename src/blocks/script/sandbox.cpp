#include "blocks/script/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

namespace minolab::blocks {
namespace {

constexpr int kStepsBetweenChecks = 1000;
constexpr int kErrorHandlerSlot = 1;
/// Lua puts this, and a line's number, in front of a message.
constexpr std::string_view kChunkName = "script";
/// What Lua allocates for a string besides its text.
constexpr std::size_t kStringOverhead = 2 * sizeof(void*) + 9;

}  // namespace

Sandbox::Sandbox() : memory_(new std::byte[kSize]) {
    lua_ = lua_newstate(reallocate, this);
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    // Restoring the snapshot frees everything at once.
    lua_gc(lua_, LUA_GCSTOP);
    lua_sethook(lua_, countSteps, LUA_MASKCOUNT, kStepsBetweenChecks);
    lua_pushcfunction(lua_, noteLine);
}

std::optional<ScriptFault> Sandbox::call(int arguments, void* host) {
    host_ = host;
    stepsLeft_ = kScriptSteps;
    overrun_ = Overrun::None;
    faultLine_ = 0;
    const int status = lua_pcall(lua_, arguments, LUA_MULTRET, kErrorHandlerSlot);
    host_ = nullptr;
    if (status == LUA_OK) {
        return std::nullopt;
    }
    return takeFault();
}

void Sandbox::compile(std::string_view source) {
    if (luaL_loadbufferx(lua_, source.data(), source.size(), "=script", "t") != LUA_OK) {
        lua_error(lua_);
    }
}

void Sandbox::takeSnapshot() {
    const std::byte* memory = memory_.get();
    snapshot_ = {
        heap_, {memory, memory + heap_.used}, {memory + heap_.firstString, memory + kSize}};
}

void Sandbox::restoreSnapshot() {
    heap_ = snapshot_.heap;
    std::ranges::copy(snapshot_.objects, memory_.get());
    if (std::exchange(stringsMayHaveChanged_, false)) {
        std::ranges::copy(snapshot_.strings, memory_.get() + heap_.firstString);
    }
}

void Sandbox::spend(std::int64_t steps) {
    stepsLeft_ -= std::clamp<std::int64_t>(steps, 0, kScriptSteps + 1);
    if (stepsLeft_ < 0 && overrun_ == Overrun::None) {
        overrun_ = Overrun::Steps;
    }
    if (isOverBudget()) {
        lua_pushnil(lua_);
        lua_error(lua_);
    }
}

void Sandbox::countSteps(lua_State* lua, lua_Debug* /*where*/) {
    of(lua).spend(kStepsBetweenChecks);
}

int Sandbox::noteLine(lua_State* lua) {
    of(lua).noteCurrentLine();
    return 1;
}

void Sandbox::noteCurrentLine() {
    lua_Debug call;
    for (int depth = 0; faultLine_ <= 0 && lua_getstack(lua_, depth, &call) != 0; ++depth) {
        lua_getinfo(lua_, "l", &call);
        faultLine_ = std::max(call.currentline, 0);
    }
}

ScriptFault Sandbox::takeFault() {
    switch (overrun_) {
        case Overrun::Steps:
            return {faultLine_,
                    fmt::format("one call went past its budget of {} instructions", kScriptSteps)};
        case Overrun::Memory: return {faultLine_, "one call went past its budget of memory"};
        case Overrun::Text:
            return {faultLine_, fmt::format("a string went past its budget of memory, {} bytes",
                                            kLongestScriptText)};
        case Overrun::None: break;
    }
    std::string_view message =
        lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "an error that is not text";
    if (message.starts_with(kChunkName) && message.substr(kChunkName.size()).starts_with(':')) {
        const char* last = message.data() + message.size();
        const char* rest =
            std::from_chars(message.data() + kChunkName.size() + 1, last, faultLine_).ptr;
        message.remove_prefix(std::min<std::size_t>(rest + 2 - message.data(), message.size()));
    }
    return {faultLine_, std::string(message)};
}

void* Sandbox::reallocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    if (block == nullptr) {
        // For a new block, Lua passes its type in place of the old size.
        if (oldSize == LUA_TSTRING) {
            return self.allocateString(newSize);
        }
        return newSize > 0 ? self.allocate(newSize) : nullptr;
    }
    void* moved = nullptr;
    if (newSize > 0) {
        self.stringsMayHaveChanged_ = true;
        moved = self.allocate(newSize);
        if (moved == nullptr) {
            return nullptr;
        }
        std::memcpy(moved, block, std::min(oldSize, newSize));
    }
    self.release(block, oldSize);
    return moved;
}

bool Sandbox::hasRoomFor(std::size_t size) {
    if (host_ == nullptr) {
        return true;
    }
    const bool fits =
        size <= kLargestScriptBlock && heap_.used + size + kReserve <= heap_.firstString;
    if (!fits && overrun_ == Overrun::None) {
        overrun_ = Overrun::Memory;
    }
    if (overrun_ == Overrun::Memory || overrun_ == Overrun::Text) {
        stringsMayHaveChanged_ = true;
        return false;
    }
    return true;
}

void* Sandbox::allocateString(std::size_t size) {
    if (size > kLongestScriptText + kStringOverhead) {
        overrun_ = Overrun::Text;
    }
    if (!hasRoomFor(size)) {
        return nullptr;
    }
    heap_.firstString -= unitsFor(size) * kAlignment;
    return memory_.get() + heap_.firstString;
}

void* Sandbox::allocate(std::size_t size) {
    if (!hasRoomFor(size)) {
        return nullptr;
    }
    const std::size_t units = unitsFor(size);
    if (units < kRecycledSizes && heap_.freed[units] != nullptr) {
        FreeBlock* block = heap_.freed[units];
        heap_.freed[units] = block->next;
        return block;
    }
    const std::size_t bytes = units * kAlignment;
    if (bytes <= heap_.spare.size()) {
        return std::exchange(heap_.spare, heap_.spare.subspan(bytes)).data();
    }
    return memory_.get() + std::exchange(heap_.used, heap_.used + bytes);
}

void Sandbox::release(void* block, std::size_t size) {
    auto* const start = static_cast<std::byte*>(block);
    if (start >= memory_.get() + heap_.firstString) {
        return;  // Only strings may lie there.
    }
    const std::size_t units = unitsFor(size);
    if (units < kRecycledSizes) {
        heap_.freed[units] = new (block) FreeBlock{heap_.freed[units]};
    } else {
        heap_.spare = {start, units * kAlignment};
    }
}

}  // namespace minolab::blocks
