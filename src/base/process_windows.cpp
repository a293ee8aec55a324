#ifdef _WIN32
#include <fmt/format.h>
#include <windows.h>

#include <array>

#include "base/diagnostic.hpp"
#include "base/process.hpp"
#include "base/stopwatch.hpp"

// A handle fits in 32 bits, so `Process` keeps each as an int.

namespace minolab {

Process::Process(std::string command) : command_(std::move(command)) {
    constexpr DWORD kPipeBytes = 1U << 20U;
    HANDLE theirInput = nullptr;
    HANDLE theirOutput = nullptr;
    HANDLE requests = nullptr;
    HANDLE answers = nullptr;
    CreatePipe(&theirInput, &requests, nullptr, kPipeBytes);
    CreatePipe(&answers, &theirOutput, nullptr, kPipeBytes);
    SetHandleInformation(theirInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(theirOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    STARTUPINFOA startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = theirInput,
                         .hStdOutput = theirOutput,
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    std::string line = fmt::format("cmd.exe /s /c \"{}\"", command_);
    const bool runs = CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                                     CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr,
                                     &startup, &started) != 0;
    CloseHandle(theirInput);
    CloseHandle(theirOutput);
    if (!runs) {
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
    CloseHandle(started.hProcess);
    channel_ = HandleToLong(requests);
    answers_ = HandleToLong(answers);
    id_ = HandleToLong(job);
}

Process::~Process() {
    for (const int handle : {channel_, answers_, id_}) {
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

}  // namespace minolab
#endif
