#include "blocks/script/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace minolab::blocks {
namespace {

constexpr int kStepsBetweenChecks = 1000;
/// Lua puts this, and a line's number, in front of a message.
constexpr std::string_view kChunkName = "script";
/// What Lua allocates for a string besides its text.
constexpr std::size_t kStringOverhead = 2 * sizeof(void*) + 9;

}  // namespace

Sandbox::Sandbox() : memory_(new std::byte[kScriptMemory]) {
    lua_ = lua_newstate(reallocate, this);
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    // Restoring the snapshot frees everything at once.
    lua_gc(lua_, LUA_GCSTOP);
    lua_sethook(lua_, countSteps, LUA_MASKCOUNT, kStepsBetweenChecks);
}

std::optional<ScriptFault> Sandbox::run(lua_CFunction work, void* host) {
    host_ = host;
    stepsLeft_ = kScriptSteps;
    overrun_ = Overrun::None;
    faultLine_ = 0;
    lua_settop(lua_, 0);
    lua_pushcfunction(lua_, noteLine);
    lua_pushcfunction(lua_, work);
    if (lua_pcall(lua_, 0, 0, 1) == LUA_OK) {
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
    lua_settop(lua_, 0);
    snapshot_.assign(memory_.get(), memory_.get() + heap_.used);
    snapshotHeap_ = heap_;
}

void Sandbox::restoreSnapshot() {
    std::memcpy(memory_.get(), snapshot_.data(), snapshot_.size());
    heap_ = snapshotHeap_;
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
    // For a new block, Lua passes its type in place of the old size.
    if (block == nullptr && oldSize == LUA_TSTRING &&
        newSize > kLongestScriptText + kStringOverhead) {
        self.overrun_ = Overrun::Text;
    }
    void* moved = newSize > 0 ? self.allocate(newSize) : nullptr;
    if (block != nullptr && moved != nullptr) {
        std::memcpy(moved, block, std::min(oldSize, newSize));
    }
    if (block != nullptr && (moved != nullptr || newSize == 0)) {
        self.release(block, oldSize);
    }
    return moved;
}

void* Sandbox::allocate(std::size_t size) {
    const bool fits =
        size <= kLargestScriptBlock && heap_.used + size + kAlignment <= kScriptMemory;
    if (!fits && overrun_ == Overrun::None) {
        overrun_ = Overrun::Memory;
    }
    if (overrun_ == Overrun::Memory || overrun_ == Overrun::Text) {
        return nullptr;
    }
    const std::size_t units = (size + kAlignment - 1) / kAlignment;
    if (units < kRecycledSizes && heap_.freed[units] != nullptr) {
        FreeBlock* block = heap_.freed[units];
        heap_.freed[units] = block->next;
        return block;
    }
    void* block = memory_.get() + heap_.used;
    heap_.used += units * kAlignment;
    return block;
}

void Sandbox::release(void* block, std::size_t size) {
    const std::size_t units = (size + kAlignment - 1) / kAlignment;
    if (units < kRecycledSizes) {
        heap_.freed[units] = new (block) FreeBlock{heap_.freed[units]};
    }
}

}  // namespace minolab::blocks
