#ifdef _WIN32
#include <fmt/format.h>
#include <windows.h>

#include <array>

#include "base/diagnostic.hpp"
#include "base/process.hpp"
#include "base/stopwatch.hpp"

// A handle fits in 32 bits, so `Process` keeps each as an int.

namespace minolab {

Process::Process(std::string command, Errors errors) : command_(std::move(command)) {
    constexpr DWORD kPipeBytes = 1U << 20U;
    HANDLE theirInput = nullptr;
    HANDLE theirOutput = nullptr;
    HANDLE requests = nullptr;
    HANDLE answers = nullptr;
    CreatePipe(&theirInput, &requests, nullptr, kPipeBytes);
    CreatePipe(&answers, &theirOutput, nullptr, kPipeBytes);
    SetHandleInformation(theirInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(theirOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    HANDLE theirErrors = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE keptErrors = nullptr;
    if (errors == Errors::Kept && CreatePipe(&keptErrors, &theirErrors, nullptr, kPipeBytes) != 0) {
        SetHandleInformation(theirErrors, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }

    STARTUPINFOA startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = theirInput,
                         .hStdOutput = theirOutput,
                         .hStdError = theirErrors};
    PROCESS_INFORMATION started{};
    std::string line = fmt::format("cmd.exe /s /c \"{}\"", command_);
    const bool runs = CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                                     CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr,
                                     &startup, &started) != 0;
    CloseHandle(theirInput);
    CloseHandle(theirOutput);
    if (keptErrors != nullptr) {
        CloseHandle(theirErrors);
        errors_ = HandleToLong(keptErrors);
    }
    if (!runs) {
        CloseHandle(LongToHandle(errors_));
        CloseHandle(requests);
        CloseHandle(answers);
        throw InputError({command_}, "it cannot be started");
    }

    // Closing the job ends all that the command has started.
    HANDLE job = CreateJobObjectA(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    shell_ = HandleToLong(started.hProcess);
    channel_ = HandleToLong(requests);
    answers_ = HandleToLong(answers);
    id_ = HandleToLong(job);
}

Process::~Process() {
    for (const int handle : {channel_, answers_, errors_, shell_, id_}) {
        CloseHandle(LongToHandle(handle));
    }
}

void Process::send(std::string_view line) const {
    const std::string bytes = std::string(line) + '\n';
    DWORD sent = 0;
    if (WriteFile(LongToHandle(channel_), bytes.data(), static_cast<DWORD>(bytes.size()), &sent,
                  nullptr) == 0) {
        throw InputError({command_}, "it has ended, or does not read its standard input");
    }
}

std::optional<std::string> Process::readSome(double seconds) const {
    // A pipe cannot be waited for with a limit. A quick answer is worth spinning for.
    constexpr double kSecondsToSpin = 0.002;
    const Stopwatch waited;
    DWORD count = 0;
    while (PeekNamedPipe(LongToHandle(answers_), nullptr, 0, nullptr, &count, nullptr) != 0 &&
           count == 0) {
        if (waited.seconds() > seconds) {
            return std::nullopt;
        }
        Sleep(waited.seconds() < kSecondsToSpin ? 0 : 1);
    }
    std::array<char, 4096> block{};
    ReadFile(LongToHandle(answers_), block.data(), block.size(), &count, nullptr);
    return std::string(block.data(), count);
}

std::string Process::readErrors() const {
    DWORD count = 0;
    if (errors_ == -1 ||
        PeekNamedPipe(LongToHandle(errors_), nullptr, 0, nullptr, &count, nullptr) == 0 ||
        count == 0) {
        return {};
    }
    std::string bytes(count, '\0');
    ReadFile(LongToHandle(errors_), bytes.data(), count, &count, nullptr);
    bytes.resize(count);
    return bytes;
}

std::optional<int> Process::exitStatus(double seconds) const {
    DWORD status = 0;
    if (WaitForSingleObject(LongToHandle(shell_), static_cast<DWORD>(seconds * 1000)) !=
            WAIT_OBJECT_0 ||
        GetExitCodeProcess(LongToHandle(shell_), &status) == 0) {
        return std::nullopt;
    }
    return static_cast<int>(status);
}

}  // namespace minolab
#endif
